package dev.spriteatlas.workspace;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The owner of every output, for one run of one job. A job owns the files that its settings name, and those that its
 * journal lists. Names are compared as Windows and macOS compare them, since the same POM has to work there.
 */
final class OutputOwners implements Ownership {
    private static final ProblemKind CLASH = ProblemKind.of(
            "output would clash",
            "outputs would clash",
            "Give each ",
            Term.EXECUTION,
            " its own name and place to write, away from sources and from resources of the same name, or ",
            Message.option("skip"),
            " one.");

    private final JobClaim own;
    private final ModuleClaims module;
    private final List<Other> others = new ArrayList<>();

    private final class Other {
        final JobClaim job;
        final ModuleClaims home;
        private @Nullable Map<String, Path> journalled;

        Other(JobClaim job, ModuleClaims home) {
            this.job = job;
            this.home = home;
        }

        /** By their folded names. */
        Map<String, Path> journalled() {
            if (journalled == null) {
                journalled = byFoldedName(new Journal(home.project(), job.stateDirectory()).files());
            }
            return journalled;
        }

        String shown() {
            return home.isSameModuleAs(module)
                    ? "is also written by the execution " + job.execution()
                    : "is written both by the execution " + own.execution() + " of " + module.name()
                            + " and by the execution " + job.execution() + " of " + home.name();
        }
    }

    OutputOwners(JobClaim own, ModuleClaims module, List<ModuleClaims> reactor) {
        this.own = own;
        this.module = module;
        for (ModuleClaims home : reactor) {
            for (JobClaim job : home.jobs()) {
                if (!(home.isSameModuleAs(module) && job.isSameJobAs(own)) && job.isAlive()) {
                    others.add(new Other(job, home));
                }
            }
        }
    }

    private static Map<String, Path> byFoldedName(Collection<Path> files) {
        Map<String, Path> byName = new LinkedHashMap<>();
        for (Path file : files) {
            byName.put(PathNames.folded(file), file);
        }
        return byName;
    }

    @Override
    public Findings check(Collection<Path> outputs) throws IOException {
        Findings.Builder findings = new Findings.Builder();
        Project project = module.project();
        Map<Path, Optional<Path>> sourceByFolder = new HashMap<>();
        for (Path output : outputs) {
            Path folder = PathNames.parent(output);
            if (!sourceByFolder.containsKey(folder)) {
                sourceByFolder.put(folder, sourceFolderAround(folder));
            }
            Optional<Path> source = sourceByFolder.getOrDefault(folder, Optional.empty());
            if (source.isPresent()) {
                findings.problem(
                        CLASH, project.show(output), "lies among the sources in " + project.show(source.get()));
            }
            for (ResourceFolder resources : module.resources()) {
                Optional<Path> resource = resources.fileOver(output);
                if (resource.isPresent()) {
                    findings.problem(
                            CLASH,
                            project.show(output),
                            "would be overwritten by the resource " + project.show(resource.get()));
                }
            }
        }
        for (Other other : others) {
            for (Path output : clashesWith(other, outputs)) {
                findings.problem(CLASH, project.show(output), other.shown());
            }
        }
        return findings.build();
    }

    /** A name in this job's settings wins over the other's journal, which may only be out of date. */
    private List<Path> clashesWith(Other other, Collection<Path> outputs) {
        if (other.job.standing() != JobClaim.Standing.ACTIVE) {
            return List.of();
        }
        Set<String> claimed = byFoldedName(other.job.request().sureOutputs()).keySet();
        Set<String> shared = byFoldedName(other.job.request().sharedOutputs()).keySet();
        List<Path> ownShared = own.request().sharedOutputs();
        List<Path> ownSure = own.request().sureOutputs();
        List<Path> clashes = new ArrayList<>();
        for (Path output : outputs) {
            String name = PathNames.folded(output);
            boolean sharedHere = ownShared.contains(output);
            boolean namedHere = sharedHere || ownSure.contains(output);
            if (claimed.contains(name)
                    || (!sharedHere && shared.contains(name))
                    || (!namedHere && other.journalled().containsKey(name))) {
                clashes.add(output);
            }
        }
        return clashes;
    }

    /** An atlas may be written among a bundle's assets or another module's sprites, which then take it as any file. */
    private Optional<Path> sourceFolderAround(Path folder) throws IOException {
        List<Path> sources = new ArrayList<>(own.request().sourceFolders());
        for (Other other : others) {
            if (other.home.isSameModuleAs(module)
                    && other.job.request().kind().equals(own.request().kind())
                    && !own.request().mayFeedItsOwnKind()
                    && other.job.standing() == JobClaim.Standing.ACTIVE) {
                sources.addAll(other.job.request().sourceFolders());
            }
        }
        for (Path source : sources) {
            if (PathNames.isWithin(folder, source)) {
                return Optional.of(source);
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean isOwnedByAnother(Path file) throws IOException {
        for (Other other : others) {
            // Executions that take turns at one atlas, as by <skip>, share its state, and so this job's own journal.
            if (!other.job.stateDirectory().equals(own.stateDirectory()) && isAmong(file, other.journalled())) {
                return true;
            }
        }
        return false;
    }

    /** Where not all jobs are known, this job may still have written the file, at a time when it had another output folder. */
    @Override
    public boolean mayReplace(Path file) throws IOException {
        for (Path state : module.complete() ? List.<Path>of() : abandonedStates()) {
            if (LastBuilder.in(state).filter(builder -> builder.was(own)).isPresent()
                    && new Journal(module.project(), state).files().contains(file)) {
                return true;
            }
        }
        return module.complete();
    }

    /** The state directories of the module that belong to no known job, sorted. */
    List<Path> abandonedStates() throws IOException {
        List<Path> abandoned = new ArrayList<>();
        try (DirectoryStream<Path> states =
                Files.newDirectoryStream(module.project().stateRoot())) {
            for (Path state : states) {
                if (!isInUse(state)) {
                    abandoned.add(state);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        Collections.sort(abandoned);
        return abandoned;
    }

    /** Whether any job, this one included, counts the file as its own, or a resource is copied there. */
    boolean hasOwner(Path file) throws IOException {
        return module.resources().stream()
                        .anyMatch(resources -> resources.fileOver(file).isPresent())
                || isOwnedByAnother(file)
                || isAmong(file, byFoldedName(new Journal(module.project(), own.stateDirectory()).files()));
    }

    private static boolean isAmong(Path file, Map<String, Path> byFoldedName) throws IOException {
        Path namesake = byFoldedName.get(PathNames.folded(file));
        return namesake != null && PathNames.areOneFile(file, namesake);
    }

    private boolean isInUse(Path stateDirectory) {
        boolean used = own.stateDirectory().equals(stateDirectory);
        for (Other other : others) {
            used |= other.job.stateDirectory().equals(stateDirectory);
        }
        return used;
    }
}
