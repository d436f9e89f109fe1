<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <!-- Only an entry's first line starts at the margin, so no text inside one can pass for another. -->
      <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %level %X{request:--} %replace(%msg){'\p{Cc}', ' '}%replace(%n%ex){'[\p{Cc}&amp;&amp;[^\t\n]]|\n(?=.)', '${line.separator}  '}%nopex</pattern>
    </encoder>
  </appender>
  <!-- A log that nobody reads must not hold up a submission. -->
  <appender name="queue" class="ch.qos.logback.classic.AsyncAppender">
    <appender-ref ref="stderr"/>
    <queueSize>8192</queueSize>
    <neverBlock>true</neverBlock>
  </appender>
  <logger name="stones" level="INFO"/>
  <logger name="request" level="INFO" additivity="false">
    <appender-ref ref="queue"/>
  </logger>
  <logger name="org.flywaydb" level="ERROR"/>
  <logger name="com.zaxxer.hikari" level="ERROR"/>
  <!-- Sqlite.loadDriver says in one line what these would say in stack traces. -->
  <logger name="org.sqlite.SQLiteJDBCLoader" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
