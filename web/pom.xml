<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>stones</groupId>
    <artifactId>stones-judge</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>web</artifactId>
  <description>The server: pages, API, accounts and storage</description>

  <properties>
    <maven.compiler.parameters>true</maven.compiler.parameters>
    <ace.version>1.23.4</ace.version>
    <jar.name>stones</jar.name>
    <jar.main>stones.web.cli.Main</jar.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>stones</groupId>
      <artifactId>grader</artifactId>
    </dependency>
    <dependency>
      <groupId>stones</groupId>
      <artifactId>reference</artifactId>
    </dependency>
    <dependency>
      <groupId>stones</groupId>
      <artifactId>testcases</artifactId>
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
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>jakarta.servlet</groupId>
      <artifactId>jakarta.servlet-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty</groupId>
      <artifactId>jetty-server</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty</groupId>
      <artifactId>jetty-http</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty</groupId>
      <artifactId>jetty-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty</groupId>
      <artifactId>jetty-util</artifactId>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-core</artifactId>
      <version>1.18.0</version>
    </dependency>
    <dependency>
      <groupId>net.minidev</groupId>
      <artifactId>json-smart</artifactId>
      <version>2.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty.ee11</groupId>
      <artifactId>jetty-ee11-servlet</artifactId>
    </dependency>
    <dependency>
      <groupId>gg.jte</groupId>
      <artifactId>jte-runtime</artifactId>
      <version>${jte.version}</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.jdbi</groupId>
      <artifactId>jdbi3-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.zaxxer</groupId>
      <artifactId>HikariCP</artifactId>
      <version>7.1.0</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>com.bucket4j</groupId>
      <artifactId>bucket4j_jdk17-core</artifactId>
      <version>8.21.0</version>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-core</artifactId>
      <version>13.13.0</version>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <version>42.7.15</version>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-database-postgresql</artifactId>
      <version>13.13.0</version>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-registry-prometheus</artifactId>
      <version>1.18.0</version>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <version>1.87</version>
    </dependency>
    <dependency>
      <groupId>io.nayuki</groupId>
      <artifactId>qrcodegen</artifactId>
      <version>1.8.0</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel</artifactId>
      <version>0.20.2</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <version>1.6.8</version>
    </dependency>
    <dependency>
      <groupId>com.nimbusds</groupId>
      <artifactId>nimbus-jose-jwt</artifactId>
      <version>10.10</version>
    </dependency>
    <dependency>
      <groupId>com.nimbusds</groupId>
      <artifactId>oauth2-oidc-sdk</artifactId>
      <version>11.39</version>
    </dependency>
    <!-- The editor has 12 MB, so the build unpacks only the files that the Code page uses. -->
    <dependency>
      <groupId>org.webjars</groupId>
      <artifactId>ace</artifactId>
      <version>${ace.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- Jdbi's classes carry these annotations, and javac warns if it cannot read them. -->
    <dependency>
      <groupId>com.google.errorprone</groupId>
      <artifactId>error_prone_annotations</artifactId>
      <version>${errorprone.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The small jar goes into the packages for other judges. -->
      <resource>
        <directory>../grader/target</directory>
        <targetPath>stones</targetPath>
        <includes>
          <include>stones-grader.jar</include>
        </includes>
      </resource>
      <!-- The browser loads a function with the same code as the terminal. -->
      <resource>
        <directory>../grader/src/main/resources/stones/harness</directory>
        <targetPath>stones/assets/sandbox</targetPath>
        <includes>
          <include>harness.py</include>
          <include>load-function.mjs</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
        <version>${jte.version}</version>
        <configuration>
          <sourceDirectory>${project.basedir}/src/main/jte</sourceDirectory>
          <contentType>Html</contentType>
        </configuration>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:if="ant:if" xmlns:unless="ant:unless">
                <property name="assets" value="${project.build.outputDirectory}/stones/assets"/>
                <unzip src="${org.webjars:ace:jar}" dest="${assets}/ace" overwrite="false">
                  <patternset includes="**/src-min-noconflict/ace.js **/css/ace.css **/css/main-* **/${ace.version}/LICENSE"/>
                  <patternset includes="**/src-min-noconflict/mode-python.js **/src-min-noconflict/mode-javascript.js **/src-min-noconflict/mode-java.js **/src-min-noconflict/mode-c_cpp.js **/src-min-noconflict/mode-golang.js"/>
                  <patternset includes="**/src-min-noconflict/mode-typescript.js **/src-min-noconflict/mode-csharp.js **/src-min-noconflict/mode-rust.js"/>
                  <patternset includes="**/src-min-noconflict/ext-searchbox.js"/>
                  <flattenmapper/>
                </unzip>
                <!-- Without npm the build goes on, and the Code page offers only JavaScript. -->
                <property name="npm" value="${project.build.directory}/pyodide"/>
                <property environment="env"/>
                <available property="hasNpm" file="npm" type="file" filepath="${env.PATH}"/>
                <uptodate property="fetched" srcfile="pyodide/package-lock.json" targetfile="${npm}/node_modules/.package-lock.json"/>
                <copy todir="${npm}">
                  <fileset dir="pyodide" includes="package*.json"/>
                </copy>
                <exec if:set="hasNpm" unless:set="fetched" executable="npm" dir="${npm}" failifexecutionfails="false">
                  <arg line="ci --ignore-scripts --no-audit --no-fund --loglevel=error"/>
                </exec>
                <copy todir="${assets}/sandbox">
                  <fileset dir="${npm}/node_modules/pyodide" erroronmissingdir="false"
                           includes="pyodide.mjs pyodide.asm.* pyodide-lock.json python_stdlib.zip"/>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Many of these tests wait for a browser, a disk or a time-out. -->
          <forkCount>3</forkCount>
          <!-- The slowest class then comes first, and the last ones are quick, so no core idles at the end. -->
          <runOrder>alphabetical</runOrder>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Playwright is a download of 200 MB, which the launcher's quick build does without. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.deque.html.axe-core</groupId>
          <artifactId>playwright</artifactId>
          <version>4.11.3</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>no.nav.security</groupId>
          <artifactId>mock-oauth2-server</artifactId>
          <version>6.0.2</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
