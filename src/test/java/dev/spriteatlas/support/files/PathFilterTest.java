package dev.spriteatlas.support.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PathFilterTest {
    @Test
    void aTemporaryFileIsIncludedOnlyWhenAskedForByItsExtension() {
        assertThat(new PathFilter(List.of("*.part"), List.of()).accepts("fire.part"))
                .isTrue();
        assertThat(new PathFilter(List.of("fx/*.part", "**"), List.of()).accepts("download.part"))
                .isFalse();
        assertThat(new PathFilter(List.of(), List.of()).accepts("fire.part")).isFalse();
    }
}
