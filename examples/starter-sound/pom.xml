<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds sound to starter-base, for the starters whose engine plays no OGG file. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>starter-base</artifactId>
    <version>1</version>
    <relativePath>../starter-base</relativePath>
  </parent>
  <artifactId>starter-sound</artifactId>
  <packaging>pom</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <configuration>
              <sources combine.children="append">
                <source>${project.basedir}/../starter-sound/src/main/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
