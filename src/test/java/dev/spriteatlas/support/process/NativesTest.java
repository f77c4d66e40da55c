package dev.spriteatlas.support.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.util.ktx.KTX;

class NativesTest {
    private static final Natives KTX =
            new Natives("the GPU encoder", Message.option("gpuFormats"), "lwjgl-ktx", List.of());

    @ParameterizedTest
    @CsvSource({
        "Linux,amd64,natives-linux",
        "Linux,aarch64,natives-linux-arm64",
        "Mac OS X,x86_64,natives-macos",
        "Mac OS X,aarch64,natives-macos-arm64",
        "Windows 11,amd64,natives-windows"
    })
    void eachPlatformHasItsClassifier(String os, String arch, String classifier) throws Exception {
        assertThat(KTX.classifier(os, arch)).isEqualTo(classifier);
    }

    @ParameterizedTest
    @CsvSource({"AIX,ppc64", "Linux,s390x"})
    void anyOtherGetsAClearError(String os, String arch) {
        assertThatThrownBy(() -> KTX.classifier(os, arch))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        e -> assertThat(e.kindOr(Setting.MISFIT).wayOut().namesOption("gpuFormats"))
                                .isTrue())
                .hasMessageContaining(os + " on " + arch);
    }
}
