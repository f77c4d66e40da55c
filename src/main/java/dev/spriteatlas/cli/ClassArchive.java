package dev.spriteatlas.cli;

import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.files.ScratchFolder;
import dev.spriteatlas.support.process.ChildJvm;
import dev.spriteatlas.support.process.JavaCommand;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;

/**
 * Makes the class data archive with which the launchers start the JVM. The archive comes from a rehearsal, so it suits
 * a bake whatever the first command was, and no failure in making it can touch a user's command.
 */
public final class ClassArchive {
    private static final Duration KEPT = Duration.ofDays(30);

    private static final String SVG = """
            <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><style>.a{stroke:red}</style>
            <linearGradient id='g'><stop/><stop offset='1'/></linearGradient><filter id='f'><feDropShadow/></filter>
            <path class='a' d='M1 1Q9 1 8 8z' style='fill:url(#g)' filter='url(#f)' transform='scale(.9)'/></svg>""";

    private ClassArchive() {}

    /**
     * Takes the file to write. If this JVM cannot make an archive, that file is left empty, so that nobody tries again. An
     * empty file beside it has the archive's size at the end of its name, by which a launcher knows the archive to be whole.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path archive = Path.of(arguments[0]).toAbsolutePath();
        Path cache = PathNames.parent(archive);
        try (ScratchFolder scratch = ScratchFolder.in(cache)) {
            Path draft = scratch.path().resolve("classes.jsa");
            writeArt(scratch.path().resolve("art"));
            int status = new ProcessBuilder(
                            JavaCommand.ownJava().toString(),
                            "-XX:ArchiveClassesAtExit=" + draft,
                            "-XX:TieredStopAtLevel=1",
                            "-jar",
                            ChildJvm.pluginLocation().toString(),
                            "pack",
                            "art",
                            "out",
                            "--algorithm=tight",
                            "--trim",
                            "--mergeDuplicates",
                            "--powerOfTwo=false",
                            "--formats=libgdx,pixi")
                    .directory(scratch.path().toFile())
                    .inheritIO()
                    .start()
                    .waitFor();
            // The JVM makes it read-only, which Windows would refuse to replace or delete.
            draft.toFile().setWritable(true);
            try (FileChannel file = FileChannel.open(draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (status != 0) {
                    file.truncate(0);
                }
                // A JVM crashes on an archive that a power cut has left short.
                file.force(true);
            }
            Files.write(Path.of(archive + "." + Files.size(draft)), new byte[0]);
            // Another start may be doing the same. Either file is whole.
            Renames.replace(draft, archive);
        }
        try (Stream<Path> others = Files.list(cache)) {
            for (Path other : others.toList()) {
                if (Files.getLastModifiedTime(other)
                        .toInstant()
                        .isBefore(Instant.now().minus(KEPT))) {
                    Renames.deleteIfPossible(other);
                }
            }
        }
    }

    private static void writeArt(Path folder) throws IOException {
        Files.writeString(
                Files.createDirectories(folder).resolve("atlas.properties"),
                "walk_0.png/extrude=1\nfont.png/cells=1x2\nfont.png/glyphs=U+41-42");
        Files.writeString(folder.resolve("icon.svg"), SVG);
        for (int frame = 0; frame < 3; frame++) {
            Image image = new Image(8 + frame, 70);
            image.set(frame, frame, Image.OPAQUE);
            try (OutputStream out = Files.newOutputStream(folder.resolve("walk_" + frame + ".png"))) {
                PngWriter.write(image, out);
            }
        }
        Files.copy(folder.resolve("walk_0.png"), folder.resolve("font.png"));
    }
}
