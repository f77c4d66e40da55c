/** The side of the command line that the plugins for Gradle and Vite talk to. */
@NullMarked
package dev.spriteatlas.cli.plugin;

import org.jspecify.annotations.NullMarked;
