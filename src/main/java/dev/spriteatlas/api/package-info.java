/**
 * For adding an export format: implement {@link dev.spriteatlas.api.Exporter}, which describes a packed atlas to a game
 * engine.
 *
 * <p>This is the only package that code outside the plugin may use. Code that compiles against this package keeps
 * working in every later release. Implement only {@code Exporter}, since the other interfaces may gain methods.
 *
 * <p>The package uses these words:
 * <ul>
 *   <li>A <em>sprite</em> is a named picture. An <em>atlas</em> is a set of sprites, packed into images called
 *     <em>pages</em>.
 *   <li>The <em>manifest</em> is the text file, such as {@code ui.manifest}, that lists the pages and says where each
 *     sprite is.
 *   <li>A <em>variant</em> is the atlas at one scale. With {@code scales} set to 1 and 2, the atlas {@code ui} has the
 *     variants {@code ui} and {@code ui@2x}, each with its own manifest and pages.
 *   <li><em>Trimming</em> cuts the transparent margins off a sprite before packing.
 *   <li>A <em>pivot</em> is the point by which a game positions a sprite, such as a character's feet.
 *   <li>A <em>nine-patch</em> is a sprite, such as a button, whose middle stretches while its borders keep their size.
 * </ul>
 *
 * <p>Lengths and positions are in pixels of the variant being exported. x grows to the right and y grows downwards.
 */
@NullMarked
package dev.spriteatlas.api;

import org.jspecify.annotations.NullMarked;
