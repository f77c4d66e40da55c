<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>starter-base</artifactId>
    <version>1</version>
    <relativePath>../starter-base</relativePath>
  </parent>
  <groupId>com.example</groupId>
  <artifactId>java2d-game</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <finalName>game</finalName>
    <plugins>
      <plugin>
        <groupId>dev.spriteatlas</groupId>
        <artifactId>atlas-maven-plugin</artifactId>
        <version>1.0.0-SNAPSHOT</version>
        <configuration>
          <!-- Pack densely. -->
          <algorithm>tight</algorithm>
          <trim>true</trim>
          <mergeDuplicates>true</mergeDuplicates>
          <powerOfTwo>false</powerOfTwo>
          <!-- The Java to generate. -->
          <assetsClass>game.Assets</assetsClass>
          <javaClass>game.Sprites</javaClass>
          <runtimePackage>game.atlas</runtimePackage>
          <runtimeAdapters>java2d</runtimeAdapters>
          <!-- What mvn atlas:run starts. -->
          <mainClass>game.Main</mainClass>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>pack</goal>
              <goal>assets</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <archive>
            <manifest>
              <mainClass>game.Main</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
