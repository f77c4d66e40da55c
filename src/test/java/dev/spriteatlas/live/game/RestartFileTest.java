package dev.spriteatlas.live.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestartFileTest {
    private Path file;
    private RestartFile restart;

    @BeforeEach
    void nameFile(@TempDir Path folder) {
        file = folder.resolve("restart");
        restart = new RestartFile(file);
    }

    @Test
    void aReasonThatComesAfterTheFileIsAwaitedAndTakenOnce() throws IOException {
        assertThat(restart.takeRequest(true)).isEmpty();
        Files.createFile(file);
        assertThat(restart.takeRequest(true)).isEmpty();
        Files.writeString(file, "café has grown\r\nand more");

        assertThat(restart.takeRequest(true)).contains("café has grown");
        assertThat(file).doesNotExist();
        assertThat(restart.takeRequest(true)).isEmpty();
    }

    @Test
    void aFileThatStaysEmptyIsARequestWithoutAReason() throws IOException {
        Files.createFile(file);
        for (int look = 0; look < RestartFile.MOST_LOOKS_AT_AN_EMPTY_FILE; look++) {
            assertThat(restart.takeRequest(true)).isEmpty();
        }

        assertThat(restart.takeRequest(true)).contains("");
    }

    @Test
    void aGameThatHasEndedIsNotWaitedFor() throws IOException {
        Files.createFile(file);

        assertThat(restart.takeRequest(false)).contains("");
    }

    @Test
    void bytesThatAreNoTextStillGiveOnePrintableLine() throws IOException {
        Files.write(file, new byte[] {'a', (byte) 0xff, 0x1b, 'b'});

        assertThat(restart.takeRequest(true).orElseThrow())
                .startsWith("a")
                .endsWith("b")
                .doesNotContain("\033");
    }
}
