/** Reads Aseprite files and renders their frames as the editor shows them. The format is specified at https://github.com/aseprite/aseprite/blob/main/docs/ase-file-specs.md. */
@NullMarked
package dev.spriteatlas.format.source.aseprite;

import org.jspecify.annotations.NullMarked;
