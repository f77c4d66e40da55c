package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;

/** Does something to a project in the middle of a bake, at the moments when the bake asks who owns its outputs. */
final class Interference implements Ownership {
    private final int moment;
    private final Action action;
    private int checks;

    interface Action {
        void run() throws IOException;
    }

    private Interference(int moment, Action action) {
        this.moment = moment;
        this.action = action;
    }

    static Outcome beforeDrawing(TestProject project, Action action) throws IOException, BadInputException {
        return new Interference(1, action).bake(project);
    }

    static Outcome beforePublishing(TestProject project, Action action) throws IOException, BadInputException {
        return new Interference(2, action).bake(project);
    }

    /** A bake that is left alone, and has the project to itself. */
    static Bake none(TestProject project) throws BadInputException {
        return new Bake(project.request(), none(), project.host());
    }

    static Ownership none() {
        return new Interference(0, () -> {});
    }

    private Outcome bake(TestProject project) throws IOException, BadInputException {
        Outcome outcome = new Bake(project.request(), this, project.host()).run(false);
        assertThat(checks).as("moments that came").isGreaterThanOrEqualTo(moment);
        return outcome;
    }

    @Override
    public Findings check(Collection<Path> outputs) throws IOException {
        if (++checks == moment) {
            action.run();
        }
        return Findings.NONE;
    }

    @Override
    public boolean isOwnedByAnother(Path file) {
        return false;
    }

    @Override
    public boolean mayReplace(Path file) {
        return true;
    }
}
