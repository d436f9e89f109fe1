<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>stones</groupId>
    <artifactId>stones-judge</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>grader</artifactId>
  <description>Answers, the simulator, verdicts and the command line</description>

  <properties>
    <jar.name>stones-grader</jar.name>
    <jar.main>stones.grader.cli.Main</jar.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>stones</groupId>
      <artifactId>testcases</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
