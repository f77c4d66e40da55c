package dev.spriteatlas.graphics.layout;

import dev.spriteatlas.graphics.geometry.Size;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lays sprites out so that as few as possible leave the places that they had in an earlier layout. The others go to free space on
 * the old pages, then below the last page of their page group, and then to new pages.
 */
public final class KeptLayout {
    /** Lays out slots that have no place on the old pages. */
    public interface NewPages {
        List<PageLayout> layOut(List<Slot> slots, PageRules rules) throws GroupsTooLargeException;
    }

    /**
     * The pages have a placement for each sprite, in reading order, so merged sprites have the same spot and follow each other.
     *
     * @param refused the ids of the sprites that fit their old slots, but whose places the rules no longer allow
     * @param parted the ids of the sprites that had shared their slots, and no longer may
     */
    public record Result(List<PageLayout> pages, BitSet refused, BitSet parted) {}

    /** Tall ones first, and of equal ones the upright first, since a sprite that may turn can share an upright slot. */
    private static final Comparator<SlotRequest> ORDER = Comparator.comparingInt(
                    (SlotRequest request) -> -request.slot().height())
            .thenComparingInt(request -> -request.slot().width())
            .thenComparing(request -> request.slot().mayRotate())
            .thenComparingInt(request -> request.slot().id());

    /** What a new page may leave empty for later releases, in percent of the old pages' area. */
    private static final int SPARE_PERCENT = 2;

    private static final int LEAST_SPARE_PIXELS = 256 * 256;

    private final Function<String, PageRules> rulesOf;
    private final List<KeptPage> pages;
    private final PlaceClaims claims;

    private KeptLayout(List<SlotRequest> requests, List<Size> oldPages, Function<String, PageRules> rulesOf) {
        this.rulesOf = rulesOf;
        this.pages = oldPages.stream()
                .map(size -> new KeptPage(size, rulesOf.apply("")))
                .toList();
        this.claims = new PlaceClaims(requests, pages, rulesOf);
    }

    /** Takes the requests in the order of their ids. Each slot must fit a page by the rules of its page group. An empty page has those of the group "". */
    public static Result layOut(
            List<SlotRequest> requests, List<Size> oldPages, Function<String, PageRules> rulesOf, NewPages newPages)
            throws GroupsTooLargeException {
        KeptLayout layout = new KeptLayout(requests, oldPages, rulesOf);
        Map<String, List<SlotRequest>> byPageGroup = new TreeMap<>();
        for (SlotRequest request : requests) {
            byPageGroup
                    .computeIfAbsent(request.pageGroup(), unused -> new ArrayList<>())
                    .add(request);
        }
        List<PageLayout> added = new ArrayList<>();
        for (Map.Entry<String, List<SlotRequest>> group : byPageGroup.entrySet()) {
            List<SlotRequest> left = layout.fillOldPages(group.getKey(), group.getValue());
            added.addAll(layout.onNewPages(group.getKey(), left, newPages));
        }
        List<PageLayout> pages =
                new ArrayList<>(layout.pages.stream().map(KeptPage::toLayout).toList());
        pages.addAll(added);
        // An empty page before others stays, since pages are named by their numbers.
        while (!pages.isEmpty() && pages.get(pages.size() - 1).placements().isEmpty()) {
            pages.remove(pages.size() - 1);
        }
        return new Result(pages, layout.claims.refused, layout.claims.parted);
    }

    /** Returns the requests that found no room. */
    private List<SlotRequest> fillOldPages(String group, List<SlotRequest> requests) {
        List<List<SlotRequest>> units = unitsToPlace(requests);
        if (units.isEmpty()) {
            return List.of();
        }
        SlotOrders toPlace = new SlotOrders(
                units.stream().flatMap(List::stream).map(SlotRequest::slot).toList());
        List<KeptPage> own = new ArrayList<>(pagesOf(group));
        units.removeIf(unit -> joinsItsPage(unit, own, toPlace));
        units.removeIf(unit -> unit.size() == 1 && own.stream().anyMatch(page -> page.share(unit.get(0))));
        units.removeIf(
                unit -> snuggestFirst(own, unit.get(0).slot(), toPlace).anyMatch(page -> page.place(unit, toPlace)));
        for (KeptPage page : pages) {
            if (page.pageGroup() == null) {
                page.follow(rulesOf.apply(group));
                if (units.removeIf(unit -> page.place(unit, toPlace))) {
                    page.giveTo(group);
                } else {
                    page.follow(rulesOf.apply(""));
                }
            }
        }
        pagesOf(group).stream().reduce((earlier, later) -> later).ifPresent(last -> {
            last.allowGrowth();
            units.removeIf(unit -> last.place(unit, toPlace));
        });
        return units.stream().flatMap(List::stream).toList();
    }

    /** Filling the pages in order would cut up a large gap of the first page, which a later release may need whole. */
    private static Stream<KeptPage> snuggestFirst(List<KeptPage> pages, Slot slot, SlotOrders toPlace) {
        Map<KeptPage, Long> scores = new HashMap<>();
        pages.forEach(page -> scores.put(page, page.gapScore(slot, toPlace)));
        return pages.stream().sorted(Comparator.comparing(scores::get));
    }

    /** The sets of sprites that must share a page, and of which at least one sprite has no place yet. */
    private List<List<SlotRequest>> unitsToPlace(List<SlotRequest> requests) {
        Set<Integer> incomplete = new HashSet<>();
        for (SlotRequest request : requests) {
            if (!claims.placed.get(request.slot().id())) {
                incomplete.add(request.unit());
            }
        }
        Map<Integer, List<SlotRequest>> units = new LinkedHashMap<>();
        requests.stream()
                .filter(request -> incomplete.contains(request.unit()))
                .sorted(ORDER)
                .forEach(request -> units.computeIfAbsent(request.unit(), unused -> new ArrayList<>())
                        .add(request));
        return new ArrayList<>(units.values());
    }

    /** Puts an animation's new frames on the page of its old ones. If there is no room, all its frames give up their places. */
    private boolean joinsItsPage(List<SlotRequest> unit, List<KeptPage> own, SlotOrders toPlace) {
        KeptPage page = claims.pageOf(unit.get(0).unit());
        List<SlotRequest> homeless = unit.stream()
                .filter(request -> !claims.placed.get(request.slot().id()))
                .toList();
        if (page == null || homeless.size() == unit.size()) {
            return false;
        }
        if (page.place(homeless, toPlace)) {
            return true;
        }
        if (own.indexOf(page) == own.size() - 1) {
            page.allowGrowth();
            if (page.place(homeless, toPlace)) {
                return true;
            }
        }
        page.remove(unit);
        return false;
    }

    private List<KeptPage> pagesOf(String group) {
        return pages.stream().filter(page -> group.equals(page.pageGroup())).toList();
    }

    private List<PageLayout> onNewPages(String group, List<SlotRequest> requests, NewPages newPages)
            throws GroupsTooLargeException {
        Map<Integer, Long> unitSizes =
                requests.stream().collect(Collectors.groupingBy(SlotRequest::unit, Collectors.counting()));
        Map<List<Integer>, List<Slot>> alike = new LinkedHashMap<>();
        for (SlotRequest request : requests) {
            // Merging the frames of two animations would tie both to one page.
            int scope = unitSizes.getOrDefault(request.unit(), 0L) > 1 ? request.unit() : Slot.NO_GROUP;
            alike.computeIfAbsent(List.of(request.art(), scope), unused -> new ArrayList<>())
                    .add(request.slot());
        }
        Map<Slot, List<Slot>> merged = new LinkedHashMap<>();
        alike.values().forEach(slots -> merged.put(slots.get(0), slots));
        List<Slot> slots = List.copyOf(merged.keySet());
        List<PageLayout> layouts = new ArrayList<>();
        for (PageLayout page : slots.isEmpty() ? List.<PageLayout>of() : layOutWithRoomToGrow(group, slots, newPages)) {
            List<Placement> placements = new ArrayList<>();
            for (Placement placement : page.placements()) {
                for (Slot slot : merged.getOrDefault(placement.slot(), List.of())) {
                    placements.add(new Placement(slot, placement.x(), placement.y(), placement.rotated()));
                }
            }
            placements.sort(Placement.READING_ORDER);
            layouts.add(PageLayout.of(page.width(), page.height(), placements));
        }
        return layouts;
    }

    /**
     * A page can grow only downwards, so a narrow one would soon be followed by another, and so on with each release. A single
     * new page is therefore as wide as the old ones, or half or a quarter as wide, unless that wastes too much.
     */
    private List<PageLayout> layOutWithRoomToGrow(String group, List<Slot> slots, NewPages newPages)
            throws GroupsTooLargeException {
        PageRules rules = rulesOf.apply(group);
        List<PageLayout> smallest = newPages.layOut(slots, rules);
        if (smallest.size() > 1 || rules.extras().square() || rules.fixedWidth()) {
            return smallest;
        }
        List<PageLayout> old = pagesOf(group).stream().map(KeptPage::toLayout).toList();
        int widest = old.stream().mapToInt(PageLayout::width).max().orElse(0);
        long spare = Math.max(
                LEAST_SPARE_PIXELS, old.stream().mapToLong(PageLayout::area).sum() * SPARE_PERCENT / 100);
        for (int width = widest; width > smallest.get(0).width() && width >= widest / 4; width /= 2) {
            PageRules wider = rules.fixedAt(rules.aligned(width));

            List<PageLayout> layouts =
                    slots.stream().allMatch(wider::fits) ? tryOnePage(slots, wider, newPages) : List.of();
            if (layouts.size() == 1 && layouts.get(0).area() <= smallest.get(0).area() + spare) {
                return layouts;
            }
        }
        return smallest;
    }

    private static List<PageLayout> tryOnePage(List<Slot> slots, PageRules rules, NewPages newPages) {
        try {
            return newPages.layOut(slots, rules);
        } catch (GroupsTooLargeException e) {
            return List.of();
        }
    }
}
