<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.spriteatlas.examples</groupId>
  <artifactId>hello</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <atlas.preview>true</atlas.preview>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.spriteatlas</groupId>
        <artifactId>atlas-maven-plugin</artifactId>
        <version>1.0.0-SNAPSHOT</version>
        <executions><execution><goals><goal>pack</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
