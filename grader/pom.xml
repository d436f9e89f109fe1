<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>stones</groupId>
    <artifactId>stones-judge</artifactId>
    <version>1.2.0</version>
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
    </dependency>
    <dependency>
      <groupId>stones</groupId>
      <artifactId>reference</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <!-- The build unpacks only the compiler, which is a third of it. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>typescript</artifactId>
      <version>5.9.3</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <unzip src="${org.webjars.npm:typescript:jar}" dest="${project.build.outputDirectory}/stones/harness" overwrite="false">
                  <patternset includes="**/lib/typescript.js **/LICENSE.txt"/>
                  <firstmatchmapper>
                    <globmapper from="*.js" to="typescript.cjs"/>
                    <globmapper from="*.txt" to="typescript-license.txt"/>
                  </firstmatchmapper>
                </unzip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Many of these tests wait for a compiler or a time-out. -->
          <forkCount>2</forkCount>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <forkCount>2</forkCount>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
