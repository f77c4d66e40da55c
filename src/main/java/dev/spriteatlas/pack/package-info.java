/** The {@code pack} job. {@code Bake} runs its steps in order, and each step is a package below this one. */
@NullMarked
package dev.spriteatlas.pack;

import org.jspecify.annotations.NullMarked;
