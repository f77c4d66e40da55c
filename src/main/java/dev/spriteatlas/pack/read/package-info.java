/** The second step, <em>import</em>: reads each source or finds it in the cache, and keeps its pixels for drawing. */
@NullMarked
package dev.spriteatlas.pack.read;

import org.jspecify.annotations.NullMarked;
