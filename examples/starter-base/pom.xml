<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets each starter build in this checkout. init copies this folder's src into the game, and drops the parent. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>starter-base</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <shared>${project.basedir}/../starter-base/src/main</shared>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.spriteatlas</groupId>
        <artifactId>atlas-maven-plugin</artifactId>
        <version>1.0.0-SNAPSHOT</version>
        <configuration>
          <sourceDirectory>${shared}/sprites</sourceDirectory>
          <directories>
            <directory>${shared}/assets</directory>
          </directories>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${shared}/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
