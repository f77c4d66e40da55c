/** Notices saved files, and runs the jobs that read them. */
@NullMarked
package dev.spriteatlas.live.watch;

import org.jspecify.annotations.NullMarked;
