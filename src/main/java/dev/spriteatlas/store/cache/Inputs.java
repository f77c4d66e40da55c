package dev.spriteatlas.store.cache;

import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Message;
import java.util.List;

/**
 * What one build has found.
 *
 * @param files those whose content bears on the result
 * @param warnings what it has to say of all that it saw
 */
public record Inputs(List<InputFile> files, Glance glance, List<Message> warnings) {}
