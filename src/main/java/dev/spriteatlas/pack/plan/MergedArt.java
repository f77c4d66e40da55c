package dev.spriteatlas.pack.plan;

import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.layout.ArtChange;
import dev.spriteatlas.pack.name.NamedSprite;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives the sprites that share a slot a short hash of their art, for the manifest. If one of two merged sprites is repainted for a
 * later release, only that hash can tell which one must leave the slot.
 */
final class MergedArt {
    private static final int HEX_DIGITS = 8;

    private final Set<FilledSlot> shared = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Takes the slot of each sprite. */
    MergedArt(List<FilledSlot> slots) {
        Set<FilledSlot> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (FilledSlot slot : slots) {
            if (!seen.add(slot)) {
                shared.add(slot);
            }
        }
    }

    @Nullable
    String of(FilledSlot slot) {
        return shared.contains(slot) ? hash(slot.sprite()) : null;
    }

    static ArtChange change(NamedSprite sprite, @Nullable Sprite old) {
        String oldHash = old == null ? null : old.mergedArt();
        if (oldHash == null) {
            return ArtChange.UNKNOWN;
        }
        return oldHash.equals(hash(sprite)) ? ArtChange.UNCHANGED : ArtChange.REPAINTED;
    }

    private static String hash(NamedSprite sprite) {
        return SlotMaker.likeness(sprite).toString().substring(0, HEX_DIGITS);
    }
}
