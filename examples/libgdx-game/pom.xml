<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.spriteatlas.examples</groupId>
  <artifactId>libgdx-game</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>core</module>
    <module>desktop</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <gdx.version>1.14.0</gdx.version>
    <atlas.mainClass>game.desktop.Launcher</atlas.mainClass>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>dev.spriteatlas</groupId>
          <artifactId>atlas-maven-plugin</artifactId>
          <version>1.0.0-SNAPSHOT</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>macos</id>
      <activation><os><family>mac</family></os></activation>
      <properties>
        <atlas.jvmArguments>-XstartOnFirstThread</atlas.jvmArguments>
      </properties>
    </profile>
  </profiles>
</project>
