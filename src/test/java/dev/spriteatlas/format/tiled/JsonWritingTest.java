package dev.spriteatlas.format.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonWritingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"properties\":[{\"name\":\"a\",\"type\":\"int\",\"value\":1},{\"name\":\"b\",\"type\":\"string\",\"value\":\"\"}]",
                "\"polygon\":[{\"x\":0,\"y\":0},{\"x\":1.5,\"y\":0},{\"x\":0,\"y\":-2}]",
                "\"polyline\":[{\"x\":0,\"y\":0},{\"x\":1,\"y\":2}]"
            })
    void theArraysOfAnObjectAreWrittenAsTheyWereRead(String array, @TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("o.tj"), "{\"type\":\"template\",\"object\":{" + array + "}}");
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        new Layout(true, false, Layout.ALL_COMPRESSIONS, name -> name).write(new TiledFile(file, true).read(), out);

        assertThat(out.toString(UTF_8)).contains(array);
    }
}
