package dev.spriteatlas.pack.plan;

import static dev.spriteatlas.options.PackOptions.EDGE_PADDING;
import static dev.spriteatlas.options.PackOptions.MERGE_DUPLICATES;
import static dev.spriteatlas.options.PackOptions.PADDING;
import static dev.spriteatlas.options.PackOptions.PAGE_GROUP;
import static dev.spriteatlas.options.PackOptions.ROTATE;

import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.layout.OldPlace;
import dev.spriteatlas.graphics.layout.PageRules;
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
record SlotMaker(List<NamedSprite> sprites, Options options, PageRules rules) {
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
            if (!rules.fits(slot(0, sprite, mayRotate(sprite), Slot.NO_GROUP))) {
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
                String scope = mergeAcrossGroups ? pageGroup(sprite) : String.valueOf(groups.of(i));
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
                        .computeIfAbsent(pageGroup(sprites.get(i)), unused -> new ArrayList<>())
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
            OldPlace place = was == null ? null : placeOf(was, renamed.containsKey(sprite.name()));
            requests.add(new SlotRequest(slot, art, pageGroup(sprite), place, MergedArt.change(sprite, was)));
        }
        return requests;
    }

    private OldPlace placeOf(Sprite old, boolean inherited) {
        int inset = options.get(EDGE_PADDING) ? options.get(PADDING) : 0;
        int width = room(old.shape().content().width());
        int height = room(old.shape().content().height());
        boolean turned = old.isRotated();
        Box box = new Box(old.x() - inset, old.y() - inset, turned ? height : width, turned ? width : height);
        return new OldPlace(old.page(), box, turned, inherited);
    }

    static String pageGroup(NamedSprite sprite) {
        String group = sprite.source().options().get(PAGE_GROUP).orElse("");
        // Their pages are filtered, and never premultiplied or lossy.
        return sprite.piece().use() == Piece.Use.EXACT ? group + " (distance fields)" : group;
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
        return new Slot(
                id, room(sprite.content().width()), room(sprite.content().height()), mayRotate, group);
    }

    /** Where slots may overhang a page, only their padding may, so it is rounded to blocks apart from the sprite. */
    private int room(int length) {
        int overhang = rules.extras().overhang();
        return overhang == 0 ? length + 2 * options.get(PADDING) : rules.aligned(length) + overhang;
    }
}
