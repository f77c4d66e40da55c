package dev.spriteatlas.store.input;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Lists a folder and those below it, through links, in an order that does not depend on the file system. */
public final class FolderScanner {
    public static final ProblemKind UNREADABLE = ProblemKind.of(
            "file or folder cannot be read",
            "files or folders cannot be read",
            "Mend or remove each, or leave it out with ",
            EXCLUDES,
            ".");

    /** With a slash at its end. */
    private final String shownRoot;

    private final PathFilter filter;
    private final Predicate<String> alwaysWanted;
    private final Findings.Builder findings;
    private final List<InputFile> found = new ArrayList<>();
    private final List<Path> ancestors = new ArrayList<>();

    /**
     * Prepares one scan.
     *
     * @param shownAs the folder as messages name it
     * @param alwaysWanted file names that pass whatever the filter says
     */
    public FolderScanner(String shownAs, PathFilter filter, Predicate<String> alwaysWanted, Findings.Builder findings) {
        this.shownRoot = shownAs + "/";
        this.filter = filter;
        this.alwaysWanted = alwaysWanted;
        this.findings = findings;
    }

    public List<InputFile> scan(Path root) {
        enter(root, "", FileStatus.hasChangeTimes(root));
        return found;
    }

    private void enter(Path folder, String prefix, boolean hasChangeTimes) {
        if (ancestors.size() > Limits.NESTING) {
            findings.problem(
                    UNREADABLE,
                    shownRoot + prefix,
                    "it is nested " + ancestors.size() + " folders deep; the limit is " + Limits.NESTING);
            return;
        }
        try {
            Path real = folder.toRealPath();
            if (ancestors.contains(real)) {
                findings.problem(UNREADABLE, shownRoot + prefix, "it is a link that loops back to a folder above it");
                return;
            }
            List<FolderEntry> entries = FolderEntry.allIn(folder);
            ancestors.add(real);
            for (FolderEntry entry : entries) {
                visit(entry, prefix.concat(entry.name()), hasChangeTimes);
            }
            ancestors.remove(ancestors.size() - 1);
        } catch (IOException e) {
            findings.problem(UNREADABLE, shownRoot + prefix, FileErrors.reason(e));
        }
    }

    private void visit(FolderEntry entry, String path, boolean hasChangeTimes) {
        if (PathFilter.isClutter(entry.name())) {
            return;
        }
        boolean wanted = filter.accepts(path) || alwaysWanted.test(entry.name());
        try {
            FileStatus status = FileStatus.of(entry.file(), hasChangeTimes);
            if (status.isDirectory() && !filter.excludesAllIn(path)) {
                enter(entry.file(), path + "/", hasChangeTimes);
            } else if (status.isRegular() && wanted) {
                found.add(new InputFile(path, shownRoot.concat(path), entry.file(), status.stamp()));
            }
        } catch (IOException e) {
            if (wanted) {
                boolean link = Files.isSymbolicLink(entry.file());
                findings.problem(
                        UNREADABLE, shownRoot + path, link ? "it is a broken or looping link" : FileErrors.reason(e));
            }
        }
    }
}
