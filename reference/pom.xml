<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>stones</groupId>
    <artifactId>stones-judge</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>reference</artifactId>
  <description>The puzzle, its solvers and the proof of their answers</description>

</project>
