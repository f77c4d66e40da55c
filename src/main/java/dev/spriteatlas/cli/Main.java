package dev.spriteatlas.cli;

import dev.spriteatlas.cli.plugin.PluginBuild;
import dev.spriteatlas.cli.plugin.PluginLog;
import dev.spriteatlas.cli.plugin.PluginRequest;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.live.LiveSession;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.process.EndOfInput;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The entry point of the runnable jar. */
public final class Main {
    static final int BAD_INPUT = 1;
    static final int WRONG_CALL = 2;

    /** The command by which the plugins for other build tools call, with the file of their request. It is not for users. */
    private static final String FOR_PLUGINS = "--pluginRequest";

    private Main() {}

    /** Returns an exit status. */
    private interface Work {
        int perform() throws IOException, BadInputException, InterruptedException;
    }

    public static void main(String[] arguments) {
        if (System.getProperty("java.awt.headless") == null) {
            System.setProperty("java.awt.headless", "true");
        }
        System.exit(run(List.of(arguments), Path.of("").toAbsolutePath(), Terminal.ofThisProcess()));
    }

    /** Returns the exit status. */
    static int run(List<String> arguments, Path workingDirectory, Terminal terminal) {
        if (arguments.size() >= 2 && arguments.get(0).equals(FOR_PLUGINS)) {
            return serve(workingDirectory.resolve(arguments.get(1)), terminal);
        }
        try {
            Optional<Call> call = Syntax.parse(arguments, terminal.out());
            return call.isEmpty()
                    ? 0
                    : run(
                            call.get(),
                            workingDirectory,
                            new ConsoleLog(terminal, call.get().has(Switch.QUIET)));
        } catch (WrongCallException e) {
            new ConsoleLog(terminal, false).error(e.explanation());
            return WRONG_CALL;
        }
    }

    private static int serve(Path file, Terminal terminal) {
        return reporting(new ConsoleLog(terminal, false), () -> {
            PluginRequest request = PluginRequest.read(file);
            PluginLog log = new PluginLog(terminal.out(), request.tool());
            Project project = CallJobs.project(Path.of(request.baseDirectory()), Path.of(request.buildDirectory()));
            Host host = CallJobs.host(project, log, request.isLive());
            return reporting(log, new PluginBuild(request, project, host, log)::run);
        });
    }

    private static int run(Call call, Path workingDirectory, ConsoleLog log) {
        return reporting(log, () -> {
            if (call.has(Switch.SKIP)) {
                log.info("Skipping, since --skip is set.");
                return 0;
            }
            CallJobs jobs = new CallJobs(call, workingDirectory, log);
            if (call.command() == Command.UNPACK) {
                jobs.unpacker().run().tell(log);
                return 0;
            }
            if (call.command() == Command.IMPORT) {
                jobs.importPackJson();
                return 0;
            }
            Job job = jobs.job();
            if (call.command() == Command.WATCH || call.has(Switch.WATCH)) {
                if (call.has(Switch.END_WITH_INPUT)) {
                    EndOfInput.onReaching(() -> System.exit(0));
                }
                new LiveSession(List.of(job), List.of(), List.of(), call.has(Switch.FORCE), log).watch();
            } else {
                job.run(call.has(Switch.FORCE)).tell(log);
            }
            return 0;
        });
    }

    private static int reporting(BuildLog log, Work work) {
        try {
            return work.perform();
        } catch (BadInputException e) {
            e.warnings().forEach(log::warn);
            log.error(e.report(log.wording()));
        } catch (IOException e) {
            log.error("Could not finish: " + FileErrors.describe(e));
        } catch (Libraries.Unavailable e) {
            log.error("Could not finish: " + e.getMessage());
        } catch (InvalidPathException e) {
            log.error("\"" + e.getInput() + "\" is no path here: " + e.getReason()
                    + ". For names beyond ASCII, Java needs a UTF-8 locale, such as LC_ALL=C.UTF-8.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.error("Stopped.");
        } catch (OutOfMemoryError e) {
            log.error(Limits.heapExhausted("This build").in(log.wording()) + ".");
        }
        return BAD_INPUT;
    }
}
