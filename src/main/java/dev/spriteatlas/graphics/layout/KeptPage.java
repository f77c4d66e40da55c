package dev.spriteatlas.graphics.layout;

import dev.spriteatlas.graphics.geometry.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A page of an earlier layout, while sprites take their old places on it and others fill the gaps. */
final class KeptPage {
    private final Size old;
    private PageRules rules;

    /** The room for slots, which may overhang the page. */
    private int width;

    private int height;
    private boolean grows;
    private @Nullable String pageGroup;

    /** One for each sprite, so merged sprites have a place each, at the same spot. */
    private final Map<Integer, Placement> byId = new HashMap<>();

    private final Map<Integer, List<Placement>> byArt = new HashMap<>();
    private final Map<Integer, Integer> artById = new HashMap<>();
    private final TakenSpace claimed = new TakenSpace();

    /** Worked out only when a sprite needs a new place. */
    private @Nullable FreeSpace free;

    KeptPage(Size old, PageRules rules) {
        this.old = old;
        follow(rules);
    }

    /** For a page that is still empty. A size that the rules do not allow becomes the nearest one that they do. */
    void follow(PageRules newRules) {
        int overhang = newRules.extras().overhang();
        Size allowed = newRules.nearestSize(old.width(), old.height());
        rules = newRules;
        width = allowed.width() + overhang;
        height = allowed.height() + overhang;
        free = null;
    }

    /** Null while no sprite of the page is left. */
    @Nullable
    String pageGroup() {
        return pageGroup;
    }

    /** The page must {@link #follow} the group's rules. */
    void giveTo(String group) {
        pageGroup = group;
    }

    /** Puts a sprite at a given spot if the rules allow that and the spot is free. All claims come before any {@link #place}. */
    boolean claim(SlotRequest request, int x, int y, boolean rotated) {
        Placement wanted = new Placement(request.slot(), x, y, rotated);
        boolean allowed = (!rotated || request.slot().mayRotate())
                && x >= 0
                && y >= 0
                && x % rules.block() + y % rules.block() == 0
                && x + across(wanted) <= width
                && y + down(wanted) <= height;
        if (!allowed) {
            return false;
        }
        for (Placement twin : byArt.getOrDefault(request.art(), List.of())) {
            if (twin.x() == x && twin.y() == y && twin.rotated() == rotated) {
                return share(request, twin);
            }
        }
        return claimed.take(rectangle(wanted)) && add(request, wanted);
    }

    /** Merges a sprite into a slot that holds the same art, if the page has one. */
    boolean share(SlotRequest request) {
        for (Placement twin : byArt.getOrDefault(request.art(), List.of())) {
            if (!twin.rotated() || request.slot().mayRotate()) {
                return share(request, twin);
            }
        }
        return false;
    }

    private boolean share(SlotRequest request, Placement twin) {
        byId.put(request.slot().id(), new Placement(request.slot(), twin.x(), twin.y(), twin.rotated()));
        artById.put(request.slot().id(), request.art());
        return true;
    }

    private boolean add(SlotRequest request, Placement placement) {
        byArt.computeIfAbsent(request.art(), unused -> new ArrayList<>()).add(placement);
        return share(request, placement);
    }

    /** How snugly the slot fits the page's best gap. Lower is better, and a page that may grow comes last. */
    long gapScore(Slot slot, SlotOrders allToPlace) {
        return grows
                ? Long.MAX_VALUE
                : new OpenPage(rules, freeSpace(allToPlace), Fit.SNUGGEST).score(slot, slot.mayRotate());
    }

    /** Finds room for all of the sprites, or for none. */
    boolean place(List<SlotRequest> requests, SlotOrders allToPlace) {
        FreeSpace before = freeSpace(allToPlace);
        FreeSpace space = requests.size() == 1 ? before : before.copy();
        OpenPage open = new OpenPage(rules, space, grows ? Fit.HIGHEST : Fit.SNUGGEST);
        for (int i = 0; i < requests.size(); i++) {
            SlotRequest request = requests.get(i);
            if (!share(request)
                    && !(open.place(request.slot(), request.slot().mayRotate()) && add(request, open.latest()))) {
                remove(requests.subList(0, i));
                free = before;
                return false;
            }
        }
        free = space;
        return true;
    }

    void remove(List<SlotRequest> requests) {
        if (requests.isEmpty()) {
            return;
        }
        for (SlotRequest request : requests) {
            byId.remove(request.slot().id());
            artById.remove(request.slot().id());
        }
        byArt.clear();
        for (Placement placement : inReadingOrder()) {
            byArt.computeIfAbsent(artById.get(placement.slot().id()), unused -> new ArrayList<>())
                    .add(placement);
        }
        free = null;
    }

    /** From now on, sprites may also go below the page's old bottom edge. */
    void allowGrowth() {
        if (!grows && !rules.extras().square()) {
            grows = true;
            free = null;
        }
    }

    private FreeSpace freeSpace(SlotOrders toPlace) {
        if (free == null) {
            free = toPlace.emptySpace(width, grows ? rules.height() : height);
            // In reading order, few free rectangles are open at a time.
            for (Placement placement : inReadingOrder()) {
                free.take(rectangle(placement));
            }
        }
        return free;
    }

    /** With a placement for each sprite. Merged sprites follow each other. */
    List<Placement> inReadingOrder() {
        List<Placement> placements = new ArrayList<>(byId.values());
        placements.sort(Placement.READING_ORDER);
        return placements;
    }

    PageLayout toLayout() {
        int bottom = height;
        List<Placement> placements = inReadingOrder();
        for (Placement placement : placements) {
            bottom = Math.max(bottom, placement.y() + down(placement));
        }
        return rules.page(width, bottom, placements);
    }

    private long rectangle(Placement placement) {
        return Rectangle.of(
                placement.x(), placement.y(), placement.x() + across(placement), placement.y() + down(placement));
    }

    private int across(Placement placement) {
        return rules.aligned(
                placement.rotated()
                        ? placement.slot().height()
                        : placement.slot().width());
    }

    private int down(Placement placement) {
        return rules.aligned(
                placement.rotated()
                        ? placement.slot().width()
                        : placement.slot().height());
    }
}
