package dev.spriteatlas.support.diagnostics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** The problems and warnings of a step. Steps go on after a problem, so that one run names all of them. */
public final class Findings {
    public static final Findings NONE = new Builder().build();

    private static final int WIDEST_COLUMN = 60;

    /** Of more problems of one kind than this, only the first {@link #SHOWN_OF_MANY} are listed. */
    private static final int MOST_LISTED = 50;

    private static final int SHOWN_OF_MANY = 10;

    private final List<Problem> problems;
    private final List<Message> warnings;
    private final List<Flaw> flaws;
    private final List<Message> hints;

    private record Problem(ProblemKind kind, Message subject, Message detail) {}

    private Findings(Builder found) {
        this.problems = List.copyOf(found.problems);
        this.warnings = List.copyOf(found.warnings);
        this.flaws = List.copyOf(found.flaws);
        this.hints = List.copyOf(found.hints);
    }

    /** The failure for a single problem. */
    public static BadInputException failure(ProblemKind kind, Message subject, Message detail) {
        return new Builder().fatal(kind, subject, detail);
    }

    public boolean hasProblems() {
        return !problems.isEmpty();
    }

    public List<Message> warnings() {
        List<Message> all = new ArrayList<>(warnings);
        all.addAll(Flaw.summarise(flaws));
        return all;
    }

    /** A hint is advice about something that may well be meant, so no build fails for it, and an up-to-date build is spared it. */
    public void tellHints(BuildLog log) {
        hints.forEach(hint -> log.info(hint.in(log.wording())));
    }

    public Findings plus(Findings later) {
        return new Builder().add(this).add(later).build();
    }

    public void throwIfAny() throws BadInputException {
        if (hasProblems()) {
            throw new BadInputException(List.of(this), "");
        }
    }

    String report(Wording wording) {
        Map<ProblemKind, List<Problem>> byKind = new LinkedHashMap<>();
        for (Problem problem : problems) {
            byKind.computeIfAbsent(problem.kind(), unused -> new ArrayList<>()).add(problem);
        }
        StringJoiner report = new StringJoiner("\n");
        byKind.forEach((kind, all) -> {
            report.add(all.size() + " " + (all.size() == 1 ? kind.one() : kind.many()) + ":");
            List<Problem> alike = all.size() > MOST_LISTED ? all.subList(0, SHOWN_OF_MANY) : all;
            int column = alike.stream()
                    .mapToInt(problem -> problem.subject().in(wording).length())
                    .filter(length -> length <= WIDEST_COLUMN)
                    .max()
                    .orElse(0);
            for (Problem problem : alike) {
                String subject = problem.subject().in(wording);
                String gap = " ".repeat(3 + Math.max(0, column - subject.length()));
                String detail = problem.detail().in(wording);
                report.add("  " + subject + (detail.isEmpty() ? "" : gap + detail));
            }
            if (alike.size() < all.size()) {
                report.add("  and " + (all.size() - alike.size()) + " more");
            }
            report.add(kind.wayOut().in(wording));
        });
        return report.toString();
    }

    /** Collects findings, for one thread.  */
    public static final class Builder {
        /** Sets, since each variant of an atlas finds the same. */
        private final Set<Problem> problems = new LinkedHashSet<>();

        private final Set<Message> warnings = new LinkedHashSet<>();
        private final Set<Flaw> flaws = new LinkedHashSet<>();
        private final Set<Message> hints = new LinkedHashSet<>();

        /** The subject is a file or a name. The detail is given as the pieces of a {@link Message}. */
        public void problem(ProblemKind kind, String subject, Object... detail) {
            problem(kind, Message.of(subject), detail);
        }

        public void problem(ProblemKind kind, Message subject, Object... detail) {
            problems.add(new Problem(kind, subject, Message.of(detail)));
        }

        /** Takes the pieces of a {@link Message}. */
        public void warn(Object... warning) {
            warnings.add(Message.of(warning));
        }

        public void warnOf(Flaw flaw) {
            flaws.add(flaw);
        }

        /** Takes the pieces of a {@link Message}. */
        public void hint(Object... hint) {
            hints.add(Message.of(hint));
        }

        public Builder add(Findings others) {
            hints.addAll(others.hints);
            flaws.addAll(others.flaws);
            problems.addAll(others.problems);
            warnings.addAll(others.warnings);
            return this;
        }

        public boolean hasProblems() {
            return !problems.isEmpty();
        }

        /** The failure for a problem after which nothing more can be checked, with those found before it. */
        public BadInputException fatal(ProblemKind kind, Message subject, Message detail) {
            problem(kind, subject, detail);
            return new BadInputException(List.of(build()), "");
        }

        public void throwIfAny() throws BadInputException {
            build().throwIfAny();
        }

        public Findings build() {
            return new Findings(this);
        }
    }
}
