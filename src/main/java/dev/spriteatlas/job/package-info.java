/** What every kind of job shares: the request that describes it, and one run of it from the lock to the published files. */
@NullMarked
package dev.spriteatlas.job;

import org.jspecify.annotations.NullMarked;
