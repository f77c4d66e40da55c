package dev.spriteatlas.store.input;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;

import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Lists the input files in a folder that a selection chooses, and reports what cannot be read. */
public final class FolderScanner implements FolderWalk.Visitor {
    public static final ProblemKind UNREADABLE = ProblemKind.of(
            "file or folder cannot be read",
            "files or folders cannot be read",
            "Mend or remove each, or leave it out with ",
            EXCLUDES,
            ".");

    private static final ProblemKind BAD_NAME = ProblemKind.of(
            "file has a name that cannot be read",
            "files have names that cannot be read",
            "Rename each, or exclude it.");
    private static final ProblemKind LINK_TO_OUTPUT = ProblemKind.of(
            "output lies among the sources",
            "outputs lie among the sources",
            "Each build would read what the last one wrote. Remove the link, or leave it out with ",
            EXCLUDES,
            ".");

    /** With a slash at its end. */
    private final String shownRoot;

    private final Selection selection;
    private final Predicate<String> alwaysWanted;
    private final Findings.Builder findings;
    private final List<InputFile> found = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();
    private final List<Path> realOutputs = new ArrayList<>();
    private Gate gate = (path, shownAs, file, isFolder) -> true;

    /** Has the last word on each file that is chosen, and on each folder that is not excluded. */
    public interface Gate {
        boolean admits(String path, String shownAs, Path file, boolean isFolder) throws IOException;
    }

    /**
     * Prepares one scan.
     *
     * @param shownAs the folder as messages name it
     * @param alwaysWanted file names that pass whatever the selection says
     */
    public FolderScanner(
            String shownAs, Selection selection, Predicate<String> alwaysWanted, Findings.Builder findings) {
        this.shownRoot = shownAs + "/";
        this.selection = selection;
        this.alwaysWanted = alwaysWanted;
        this.findings = findings;
    }

    public FolderScanner through(Gate newGate) {
        this.gate = newGate;
        return this;
    }

    /** The outputs are files that the job is going to write, and which no link may lead to. */
    public List<InputFile> scan(Path root, List<Path> outputs) throws IOException {
        Set<Long> sizes = new HashSet<>();
        Path realRoot = Files.exists(root) ? root.toRealPath() : root;
        for (Path output : outputs) {
            Path real = PathNames.real(output);
            // An output that lies in the folder itself is reported with the other clashes of outputs.
            if (!real.startsWith(realRoot)) {
                realOutputs.add(real);
                sizes.add(Files.isRegularFile(real) ? Files.size(real) : -1);
            }
        }
        FolderWalk.walk(root, this);
        for (InputFile file : found) {
            try {
                PathNames.checkUtf8(file.file(), file.path());
            } catch (FormatException e) {
                findings.problem(BAD_NAME, file.shownAs(), e.reason());
            }
            // Only a file of an output's size is worth asking the file system about.
            if (sizes.contains(file.stamp().size()) && realOutputs.contains(PathNames.real(file.file()))) {
                findings.problem(LINK_TO_OUTPUT, file.shownAs(), "is a link to an output");
            }
        }
        return found;
    }

    @Override
    public boolean enters(String path, Path folder, Path real) throws IOException {
        for (Path output : realOutputs) {
            String throughLink = output.startsWith(real) ? path + "/" + PathNames.relative(real, output) : "";
            if (!throughLink.isEmpty() && selection.accepts(throughLink)) {
                findings.problem(
                        LINK_TO_OUTPUT,
                        shownRoot + throughLink,
                        "lies among the sources, through the link " + shownRoot + path);
                return false;
            }
        }
        boolean enters = !selection.excludesAllIn(path) && gate.admits(path, shownRoot + path, folder, true);
        if (!enters) {
            passedOver.add(path);
        }
        return enters;
    }

    @Override
    public void file(String path, Path file, Stamp stamp) throws IOException {
        String shownAs = shownRoot.concat(path);
        if (isWanted(path) && gate.admits(path, shownAs, file, false)) {
            found.add(new InputFile(path, shownAs, file, stamp));
        } else {
            passedOver.add(path);
        }
    }

    @Override
    public void failed(String path, Path file, String reason) {
        if (path.isEmpty() || path.endsWith("/") || isWanted(path)) {
            findings.problem(UNREADABLE, shownRoot + path, reason);
        }
    }

    private boolean isWanted(String path) {
        return selection.accepts(path) || alwaysWanted.test(Names.lastPart(path));
    }

    /** The folder as messages name it. */
    String shownRoot() {
        return shownRoot.substring(0, shownRoot.length() - 1);
    }

    List<InputFile> found() {
        return found;
    }

    /** The paths of the files that were not chosen, and of the folders that were not entered. */
    List<String> passedOver() {
        return passedOver;
    }
}
