/** The Gradle plugin. It describes a build to the command line's jar, which does all the baking. */
@NullMarked
package dev.spriteatlas.gradle;

import org.jspecify.annotations.NullMarked;
