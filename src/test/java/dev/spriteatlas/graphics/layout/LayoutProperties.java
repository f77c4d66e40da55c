package dev.spriteatlas.graphics.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LayoutProperties {

    private record Case(List<Slot> slots, PageRules rules) {

        static Case random(long seed, Algorithm algorithm, int groups) {
            Random random = new Random(seed);
            OptionalInt width = random.nextInt(4) == 0 ? OptionalInt.of(40 + random.nextInt(200)) : OptionalInt.empty();
            PageRules rules = PageRules.of(
                    width,
                    64 + random.nextInt(300),
                    64 + random.nextInt(300),
                    random.nextBoolean(),
                    random.nextInt(4) == 0 ? 4 : 1);
            int largest = groups > 0 ? 10 : 4 + random.nextInt(120);
            List<Slot> slots = new ArrayList<>();
            for (int id = random.nextInt(groups > 0 ? 600 : 150); id >= 0; id--) {
                Slot slot = new Slot(
                        id,
                        1 + random.nextInt(largest),
                        1 + random.nextInt(largest),
                        algorithm == Algorithm.TIGHT && random.nextBoolean(),
                        groups > 0 ? id % groups : Slot.NO_GROUP);
                if (rules.fits(slot)) {
                    slots.add(slot);
                }
            }
            return new Case(slots, rules);
        }
    }

    @Property(seed = "1", tries = 300)
    void everySlotLiesOnceInsideItsPageAndOverNoOther(@ForAll long seed, @ForAll Algorithm algorithm) throws Exception {
        Case given = Case.random(seed, algorithm, 0);

        checkSound(algorithm.layOut(given.slots(), given.rules()), given);
    }

    @Property(seed = "2", tries = 100)
    void inputOrderNeverMatters(@ForAll long seed, @ForAll Algorithm algorithm) throws Exception {
        Case given = Case.random(seed, algorithm, 0);
        List<Slot> shuffled = new ArrayList<>(given.slots());
        Collections.shuffle(shuffled, new Random(seed));

        assertThat(algorithm.layOut(shuffled, given.rules())).isEqualTo(algorithm.layOut(given.slots(), given.rules()));
    }

    @Property(seed = "3", tries = 60)
    void groupsShareAPage(@ForAll long seed, @ForAll Algorithm algorithm) throws Exception {
        Case given = Case.random(seed, algorithm, 40);

        List<PageLayout> pages = algorithm.layOut(given.slots(), given.rules());

        checkSound(pages, given);
        assertThat(pages.stream()
                        .flatMap(page -> page.slots().stream().map(Slot::group).distinct()))
                .doesNotHaveDuplicates();
    }

    @Property(seed = "4", tries = 100)
    void aKeptLayoutOfOtherSlotsUnderOtherRulesIsSound(@ForAll long seed, @ForAll Algorithm algorithm)
            throws Exception {
        Case before = Case.random(seed, algorithm, 0);
        Case now = Case.random(seed + 1, algorithm, 0);

        List<PageLayout> pages = keep(algorithm.layOut(before.slots(), before.rules()), now, algorithm)
                .pages();

        checkSound(pages.stream().filter(page -> !page.placements().isEmpty()).toList(), now);
    }

    @Property(seed = "5", tries = 100)
    void keepingALayoutOfTheSameSlotsChangesNothing(
            @ForAll long seed, @ForAll Algorithm algorithm, @ForAll boolean grouped) throws Exception {
        Case given = Case.random(seed, algorithm, grouped ? 40 : 0);
        List<PageLayout> fresh = algorithm.layOut(given.slots(), given.rules());

        KeptLayout.Result kept = keep(fresh, given, algorithm);

        assertThat(kept.refused().isEmpty()).isTrue();
        assertThat(kept.pages()).zipSatisfy(fresh, (page, old) -> {
            assertThat(List.of(page.width(), page.height())).containsExactly(old.width(), old.height());
            assertThat(Set.copyOf(page.placements())).isEqualTo(Set.copyOf(old.placements()));
        });
    }

    private static KeptLayout.Result keep(List<PageLayout> old, Case now, Algorithm algorithm) throws Exception {
        Map<Integer, OldPlace> places = new HashMap<>();
        for (int page = 0; page < old.size(); page++) {
            for (Placement at : old.get(page).placements()) {
                Slot slot = at.slot();
                Box box = new Box(
                        at.x(),
                        at.y(),
                        at.rotated() ? slot.height() : slot.width(),
                        at.rotated() ? slot.width() : slot.height());
                places.put(slot.id(), new OldPlace(page, box, at.rotated(), false));
            }
        }
        return KeptLayout.layOut(
                now.slots().stream()
                        .sorted(Comparator.comparingInt(Slot::id))
                        .map(slot -> new SlotRequest(slot, slot.id(), "", places.get(slot.id()), ArtChange.UNKNOWN))
                        .toList(),
                old.stream().map(page -> new Size(page.width(), page.height())).toList(),
                group -> now.rules(),
                algorithm::layOut);
    }

    private static void checkSound(List<PageLayout> pages, Case given) {
        PageRules rules = given.rules();
        assertThat(pages.stream().flatMap(page -> page.slots().stream()))
                .containsExactlyInAnyOrderElementsOf(given.slots());
        for (PageLayout page : pages) {
            assertThat(page.placements()).isNotEmpty();
            assertThat(page.width()).isBetween(rules.fixedWidth() ? rules.width() : 1, rules.width());
            assertThat(page.height()).isLessThanOrEqualTo(rules.height());
            assertThat(List.of(page.width(), page.height())).allMatch(side -> side % rules.block() == 0);
            if (rules.powerOfTwo()) {
                assertThat(List.of(rules.fixedWidth() ? 1 : page.width(), page.height()))
                        .allMatch(side -> Integer.bitCount(side) == 1);
            }
            BitSet covered = new BitSet();
            for (Placement placed : page.placements()) {
                int across = rules.aligned(
                        placed.rotated()
                                ? placed.slot().height()
                                : placed.slot().width());
                int down = rules.aligned(
                        placed.rotated() ? placed.slot().width() : placed.slot().height());
                assertThat(placed.slot().mayRotate() || !placed.rotated()).isTrue();
                assertThat(placed.x() % rules.block() + placed.y() % rules.block())
                        .isZero();
                assertThat(placed.x()).isBetween(0, page.width() - across);
                assertThat(placed.y()).isBetween(0, page.height() - down);
                for (int y = placed.y(); y < placed.y() + down; y++) {
                    int start = y * page.width() + placed.x();
                    assertThat(covered.get(start, start + across).isEmpty())
                            .as("%s overlaps nothing", placed)
                            .isTrue();
                    covered.set(start, start + across);
                }
            }
        }
    }
}
