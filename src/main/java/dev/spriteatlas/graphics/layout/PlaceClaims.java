package dev.spriteatlas.graphics.layout;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives sprites their old places back, those with the best right to a place first. */
final class PlaceClaims {
    /** A sprite's right to its old place, the strongest first. */
    private enum Right {
        SAME_SIZE,
        RENAMED_WITH_SAME_ART,
        REPAINTED,
        SHRUNK,
        RENAMED,
        GROWN
    }

    /** Sprites that were merged have the same old place. If they have parted with equal rights, the art of most of them stays. */
    private record Bid(OldPlace place, int art) {}

    private record Claim(SlotRequest request, OldPlace old, Right right) {
        Bid bid() {
            return new Bid(old, request.art());
        }
    }

    private final List<KeptPage> pages;
    private final Function<String, PageRules> rulesOf;
    private final List<Claim> claims = new ArrayList<>();
    private final Map<Integer, Integer> pageByUnit;
    private final Set<OldPlace> granted = new HashSet<>();

    final BitSet placed = new BitSet();

    /** The sprites that fit their old slots, but whose places the rules no longer allow. */
    final BitSet refused = new BitSet();

    /** The sprites whose old slots have gone to sprites that they were merged with. */
    final BitSet parted = new BitSet();

    PlaceClaims(List<SlotRequest> requests, List<KeptPage> pages, Function<String, PageRules> rulesOf) {
        this.pages = pages;
        this.rulesOf = rulesOf;
        Map<Bid, Integer> bidders = new HashMap<>();
        for (SlotRequest request : requests) {
            OldPlace old = request.old();
            if (old != null) {
                Claim claim = new Claim(request, old, rightOf(request, old));
                claims.add(claim);
                bidders.merge(claim.bid(), 1, Integer::sum);
            }
        }
        claims.sort(Comparator.comparing(Claim::right).thenComparing(claim -> -bidders.getOrDefault(claim.bid(), 0)));
        // A manifest does not name page groups, so a page goes to the group that has most of the page.
        elect(claims, claim -> claim.old().page(), claim -> claim.request().pageGroup())
                .forEach((page, group) -> {
                    pages.get(page).follow(rulesOf.apply(group));
                    pages.get(page).giveTo(group);
                });
        List<Claim> inGroups = claims.stream()
                .filter(claim -> claim.request().slot().group() != Slot.NO_GROUP && isOnOwnPage(claim))
                .toList();
        this.pageByUnit = elect(
                inGroups, claim -> claim.request().unit(), claim -> claim.old().page());
        claims.forEach(this::settle);
    }

    /** The page of those sprites of a unit that have kept their places. Null for a unit that must start anew. */
    @Nullable
    KeptPage pageOf(int unit) {
        Integer page = pageByUnit.get(unit);
        return page == null ? null : pages.get(page);
    }

    private Right rightOf(SlotRequest request, OldPlace old) {
        Slot slot = request.slot();
        int across = old.rotated() ? slot.height() : slot.width();
        int down = old.rotated() ? slot.width() : slot.height();
        if (old.inherited()) {
            return request.change() == ArtChange.UNCHANGED ? Right.RENAMED_WITH_SAME_ART : Right.RENAMED;
        }
        if (across == old.box().width() && down == old.box().height()) {
            return request.change() == ArtChange.REPAINTED ? Right.REPAINTED : Right.SAME_SIZE;
        }
        PageRules rules = rulesOf.apply(request.pageGroup());
        boolean fits = across <= rules.aligned(old.box().width())
                && down <= rules.aligned(old.box().height());
        return fits ? Right.SHRUNK : Right.GROWN;
    }

    /** For each seat, the candidate with the most area. A sprite that may only be a renamed one counts as one pixel. */
    private static <S, C> Map<S, C> elect(List<Claim> voters, Function<Claim, S> seat, Function<Claim, C> candidate) {
        Map<S, Map<C, Long>> votes = new HashMap<>();
        for (Claim claim : voters) {
            votes.computeIfAbsent(seat.apply(claim), unused -> new LinkedHashMap<>())
                    .merge(
                            candidate.apply(claim),
                            claim.old().inherited() ? 1 : claim.request().slot().area() << 20,
                            Long::sum);
        }
        Map<S, C> winners = new HashMap<>();
        votes.forEach((key, tally) -> winners.put(
                key,
                Collections.max(tally.entrySet(), Map.Entry.comparingByValue()).getKey()));
        return winners;
    }

    private boolean isOnOwnPage(Claim claim) {
        return claim.request().pageGroup().equals(pages.get(claim.old().page()).pageGroup());
    }

    private void settle(Claim claim) {
        SlotRequest request = claim.request();
        OldPlace old = claim.old();
        KeptPage page = pages.get(old.page());
        boolean fits = !old.inherited() && claim.right() != Right.GROWN;
        boolean isHome = isOnOwnPage(claim) && pageByUnit.getOrDefault(request.unit(), old.page()) == old.page();
        boolean kept = isHome
                && ((!fits && page.share(request))
                        || page.claim(request, old.box().x(), old.box().y(), old.rotated())
                        || (!fits
                                && page.claim(request, old.box().x(), old.box().y(), !old.rotated())));
        if (kept) {
            placed.set(request.slot().id());
            granted.add(old.slot());
        } else if (fits) {
            (isHome && granted.contains(old) ? parted : refused)
                    .set(request.slot().id());
        }
    }
}
