package dev.spriteatlas.store.cache;

import dev.spriteatlas.support.diagnostics.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * What a build said, kept so that an up-to-date build can say it again.
 *
 * @param draft whether its files were made in haste, and are not those that should ship
 */
public record Summary(String description, List<Message> warnings, boolean draft) {
    public Summary after(List<Message> earlierWarnings) {
        List<Message> all = new ArrayList<>(earlierWarnings);
        all.addAll(warnings);
        return new Summary(description, all, draft);
    }
}
