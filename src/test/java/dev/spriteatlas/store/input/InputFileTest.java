package dev.spriteatlas.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputFileTest {
    @TempDir
    Path folder;

    private InputFile listed(String name, String content) throws IOException {
        return InputFile.of(name, name, Files.writeString(PathNames.resolve(folder, name), content));
    }

    @ParameterizedTest
    @CsvSource({
        "a.png, abc, xyz",
        "a.png, abc, longer",
        "a.png, abc, s",
        "a.png, abc, ''",
        "a.png, '', new",
        "刀.png, abc, xyz"
    })
    void aFileThatIsSavedAfterTheListingIsReadAsItIsNow(String name, String before, String now) throws IOException {
        InputFile file = listed(name, before);

        Files.writeString(file.file(), now);

        assertThat(file.read()).asString(UTF_8).isEqualTo(now);
    }

    @Test
    void aFileThatIsDeletedAfterTheListingIsNamedAsMissing() throws IOException {
        InputFile file = listed("a.png", "abc");

        Files.delete(file.file());

        assertThatThrownBy(file::read).isInstanceOf(NoSuchFileException.class);
    }
}
