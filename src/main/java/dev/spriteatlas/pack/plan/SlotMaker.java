package dev.spriteatlas.pack.plan;

import static dev.spriteatlas.options.PackOptions.MERGE_DUPLICATES;
import static dev.spriteatlas.options.PackOptions.ROTATE;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.layout.OldPlace;
import dev.spriteatlas.graphics.layout.PageLayout;
import dev.spriteatlas.graphics.layout.Slot;
import dev.spriteatlas.graphics.layout.SlotRequest;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** Makes the slots for a catalog's sprites: one for each, or for each set that is merged. */
record SlotMaker(List<NamedSprite> sprites, Options options, Map<String, PageGroup> pageGroups) {
    /**
     * A slot's id is the index of its first sprite.
     *
     * @param byPageGroup those of no group first, and then by the groups' names
     * @param slotOf gives that id for the index of any sprite
     */
    record Slots(Collection<List<Slot>> byPageGroup, IntUnaryOperator slotOf) {}

    List<NamedSprite> oversized() {
        List<NamedSprite> oversized = new ArrayList<>();
        for (NamedSprite sprite : sprites) {
            if (!groupOf(sprite).rules().fits(slot(0, sprite, mayRotate(sprite), Slot.NO_GROUP))) {
                oversized.add(sprite);
            }
        }
        return oversized;
    }

    /** Takes the sprites that must share pages, if any must, and joins those groups that merging ties together. */
    Slots slots(Optional<SpriteGroups> together, boolean mergeAcrossGroups) {
        SpriteGroups groups = together.orElseGet(() -> new SpriteGroups(sprites.size()));
        boolean merges = options.get(MERGE_DUPLICATES);
        Map<String, Map<Digest, Integer>> firstAlike = new HashMap<>();
        int[] slotOf = new int[sprites.size()];
        BitSet upright = new BitSet();
        for (int i = 0; i < slotOf.length; i++) {
            NamedSprite sprite = sprites.get(i);
            slotOf[i] = i;
            if (merges) {
                String scope = mergeAcrossGroups ? PageGroup.nameOf(sprite) : String.valueOf(groups.of(i));
                Integer earlier = firstAlike
                        .computeIfAbsent(scope, unused -> new HashMap<>())
                        .putIfAbsent(likeness(sprite), i);
                slotOf[i] = earlier == null ? i : earlier;
                groups.join(i, slotOf[i]);
            }
            if (!mayRotate(sprite)) {
                upright.set(slotOf[i]);
            }
        }
        Map<String, List<Slot>> byPageGroup = new TreeMap<>(Names.ORDER);
        for (int i = 0; i < slotOf.length; i++) {
            if (slotOf[i] == i) {
                Slot slot =
                        slot(i, sprites.get(i), !upright.get(i), together.isPresent() ? groups.of(i) : Slot.NO_GROUP);
                byPageGroup
                        .computeIfAbsent(PageGroup.nameOf(sprites.get(i)), unused -> new ArrayList<>())
                        .add(slot);
            }
        }
        return new Slots(byPageGroup.values(), sprite -> slotOf[sprite]);
    }

    /** A request for each sprite, with the place that the sprite had. */
    List<SlotRequest> requests(Optional<SpriteGroups> together, OldLayout old) {
        Map<String, Sprite> renamed = old.renamed(sprites);
        Map<Digest, Integer> arts = new HashMap<>();
        List<SlotRequest> requests = new ArrayList<>(sprites.size());
        for (NamedSprite sprite : sprites) {
            int id = requests.size();
            int art = options.get(MERGE_DUPLICATES) ? arts.computeIfAbsent(likeness(sprite), unused -> id) : id;
            Slot slot = slot(
                    id,
                    sprite,
                    mayRotate(sprite),
                    together.isPresent() ? together.get().of(id) : Slot.NO_GROUP);
            Sprite was = old.manifest().sprites().getOrDefault(sprite.name(), renamed.get(sprite.name()));
            OldPlace place = was == null ? null : placeOf(was, groupOf(sprite), renamed.containsKey(sprite.name()));
            requests.add(new SlotRequest(slot, art, PageGroup.nameOf(sprite), place, MergedArt.change(sprite, was)));
        }
        return requests;
    }

    private static OldPlace placeOf(Sprite old, PageGroup group, boolean inherited) {
        int inset = group.inset();
        int width = group.room(old.shape().content().width());
        int height = group.room(old.shape().content().height());
        boolean turned = old.isRotated();
        Box box = new Box(old.x() - inset, old.y() - inset, turned ? height : width, turned ? width : height);
        return new OldPlace(old.page(), box, turned, inherited);
    }

    PageGroup groupOf(NamedSprite sprite) {
        return group(PageGroup.nameOf(sprite));
    }

    PageGroup groupOf(PageLayout page) {
        return page.placements().isEmpty()
                ? group("")
                : groupOf(sprites.get(page.placements().get(0).slot().id()));
    }

    PageGroup group(String name) {
        return requireNonNull(pageGroups.get(name));
    }

    /** Equal for sprites that can share a slot. */
    static Digest likeness(NamedSprite sprite) {
        Digest colour = SlotBorder.of(sprite).appearanceAround(sprite.piece().pixels());
        return sprite.normalMap() == null ? colour : colour.with(sprite.normalMapKey());
    }

    /** Turning a normal map would not turn the directions in it. */
    private static boolean mayRotate(NamedSprite sprite) {
        return sprite.source().options().get(ROTATE)
                && sprite.piece().use() == Piece.Use.PLAIN
                && sprite.normalMap() == null;
    }

    private Slot slot(int id, NamedSprite sprite, boolean mayRotate, int group) {
        PageGroup pages = groupOf(sprite);
        return new Slot(
                id,
                pages.room(sprite.content().width()),
                pages.room(sprite.content().height()),
                mayRotate,
                group);
    }
}
