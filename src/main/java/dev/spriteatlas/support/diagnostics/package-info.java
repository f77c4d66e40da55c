/** What a build tells its user: problems, warnings, limits and the log. */
@NullMarked
package dev.spriteatlas.support.diagnostics;

import org.jspecify.annotations.NullMarked;
