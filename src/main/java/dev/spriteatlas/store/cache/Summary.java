package dev.spriteatlas.store.cache;

import dev.spriteatlas.support.diagnostics.Message;
import java.util.List;

/**
 * What a build said, kept so that an up-to-date build can say it again.
 *
 * @param draft whether a slow encoder was hurried or the last layout was kept, for {@code watch}, so that the files should not ship
 * @param dependsOnJdk whether another JDK might give other bytes, as its JPEG decoder can
 */
public record Summary(String description, List<Message> warnings, boolean draft, boolean dependsOnJdk) {
    /** For a build whose result follows from its inputs alone. */
    public static Summary plain(String description, List<Message> warnings) {
        return new Summary(description, warnings, false, false);
    }

    public Summary withWarnings(List<Message> others) {
        return new Summary(description, others, draft, dependsOnJdk);
    }
}
