/** Lists a game's baked files in the way that a web engine's own loader takes. */
@NullMarked
package dev.spriteatlas.cli.plugin.web;

import org.jspecify.annotations.NullMarked;
