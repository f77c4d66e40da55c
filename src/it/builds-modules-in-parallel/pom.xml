<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>builds-modules-in-parallel</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>red</module>
    <module>green</module>
  </modules>
  <build>
    <plugins>
      <plugin>
        <groupId>dev.spriteatlas</groupId>
        <artifactId>atlas-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <goals>
              <goal>pack</goal>
            </goals>
            <configuration>
              <name>${project.artifactId}/atlas</name>
              <gpuFormats>bc7, astc</gpuFormats>
              <filter>mipmap</filter>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
