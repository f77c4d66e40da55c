/** The goals: from parameters to immutable requests, and from results to log lines and exceptions. */
@NullMarked
package dev.spriteatlas.maven;

import org.jspecify.annotations.NullMarked;
