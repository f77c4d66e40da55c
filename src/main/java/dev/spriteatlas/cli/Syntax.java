package dev.spriteatlas.cli;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.support.names.Likeness;
import dev.spriteatlas.support.names.Names;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a command line. Its options are the rows of the option table, and their values stay text for the table to judge. */
final class Syntax {
    static final String BUILD_DIRECTORY = "--buildDirectory";

    /** An item of a list. A comma inside a regular expression is part of it. */
    private static final Pattern ITEM = Pattern.compile("\\s*%regex\\[.*?](?=\\s*(?:,|$))|[^,\n]+");

    private final Command command;
    private final Deque<String> rest;
    private final Map<String, Option<?>> options = new LinkedHashMap<>();
    private final Map<String, Switch> switches = new LinkedHashMap<>();

    private final List<String> operands = new ArrayList<>();
    private final Map<String, String> typed = new LinkedHashMap<>();
    private final Set<Switch> switchedOn = EnumSet.noneOf(Switch.class);
    private Optional<String> buildDirectory = Optional.empty();

    private Syntax(Command command, List<String> arguments) {
        this.command = command;
        this.rest = new ArrayDeque<>(arguments);
        for (Option<?> option : command.options()) {
            options.put("--" + option.name(), option);
        }
        for (Switch each : Switch.of(command)) {
            for (String name : each.names) {
                switches.put(name, each);
            }
        }
    }

    /** Empty if the call asked for help or the version, which then go to the stream. */
    static Optional<Call> parse(List<String> arguments, PrintStream out) throws WrongCallException {
        String first = arguments.isEmpty() ? "" : arguments.get(0);
        Optional<Command> command = Command.named(first);
        if (arguments.contains("--version") || arguments.contains("-V")) {
            out.println("atlas-maven-plugin " + CallJobs.version());
        } else if (arguments.contains("--help") || arguments.contains("-h") || first.equals("help")) {
            out.print(arguments.stream()
                    .limit(2)
                    .flatMap(word -> Command.named(word).stream())
                    .findFirst()
                    .map(Help::of)
                    .orElseGet(Help::overview));
        } else if (command.isPresent()) {
            return Optional.of(new Syntax(command.get(), arguments.subList(1, arguments.size())).read());
        } else {
            throw new WrongCallException(
                    (first.isEmpty() ? "No command is given" : "\"" + first + "\" is not a command")
                            + "; expected pack, watch, assets, bundle, unpack or import first.");
        }
        return Optional.empty();
    }

    private Call read() throws WrongCallException {
        while (!rest.isEmpty()) {
            String argument = rest.remove();
            if (argument.equals("--")) {
                operands.addAll(rest);
                rest.clear();
            } else if (looksLikeAnOption(argument)) {
                readOption(argument);
            } else {
                operands.add(argument);
            }
        }
        addOperands();
        return new Call(command, typed, buildDirectory, switchedOn);
    }

    /** A lone hyphen and a negative number are names. */
    private static boolean looksLikeAnOption(String argument) {
        return argument.startsWith("--") || (argument.startsWith("-") && !argument.matches("-[0-9.]*"));
    }

    private void readOption(String argument) throws WrongCallException {
        String name = nameIn(argument);
        Option<?> option = options.get(name);
        Switch called = switches.get(name);
        if (option != null) {
            // A bare --trim must not take the next operand for its value.
            set(option, option.isFlag() && name.equals(argument) ? "true" : valueOf(argument));
        } else if (called != null) {
            set(called, name, name.equals(argument) ? "true" : valueOf(argument));
        } else if (name.equals(BUILD_DIRECTORY) && command.keepsACache()) {
            buildDirectory = Optional.of(valueOf(argument));
            if (buildDirectory.get().isBlank()) {
                throw new WrongCallException(BUILD_DIRECTORY + " needs a folder.");
            }
        } else {
            throw new WrongCallException(unknown(name));
        }
    }

    private static String nameIn(String argument) {
        int equals = argument.indexOf('=');
        return equals < 0 ? argument : argument.substring(0, equals);
    }

    /** What follows the equals sign, or else the next argument. */
    private String valueOf(String argument) throws WrongCallException {
        String name = nameIn(argument);
        if (!name.equals(argument)) {
            return argument.substring(name.length() + 1);
        }
        String next = rest.poll();
        if (next == null || next.equals("--") || knownNames().contains(nameIn(next))) {
            throw new WrongCallException(name + " needs a value.");
        }
        return next;
    }

    private void set(Switch called, String name, String value) throws WrongCallException {
        if (value.equalsIgnoreCase("true")) {
            switchedOn.add(called);
        } else if (value.equalsIgnoreCase("false") || value.isEmpty()) {
            switchedOn.remove(called);
        } else {
            throw new WrongCallException(name + " is \"" + value + "\"; expected true or false.");
        }
    }

    /** A list adds up, and is split at commas as Maven splits a property. Of any other option the last value holds. */
    private void set(Option<?> option, String value) {
        // It moves to the end, since of two options that answer one question the later wins.
        String earlier = typed.remove(option.name());
        if (option.isList()) {
            String items = ITEM.matcher(value)
                    .results()
                    .map(item -> item.group().strip())
                    .filter(item -> !item.isEmpty())
                    .collect(Collectors.joining("\n"));
            typed.put(option.name(), earlier == null ? items : (earlier + "\n" + items).strip());
        } else {
            typed.put(option.name(), value);
        }
    }

    private List<String> knownNames() {
        List<String> names = new ArrayList<>(options.keySet());
        if (command.keepsACache()) {
            names.add(BUILD_DIRECTORY);
        }
        names.addAll(switches.keySet());
        return names;
    }

    private String unknown(String name) {
        List<String> known = knownNames().stream()
                .filter(each -> each.startsWith("--"))
                .map(each -> each.substring("--".length()))
                .toList();
        return name + " is not an option of " + Names.of(command)
                + Likeness.nearest(name.replaceFirst("^-+(Datlas\\.)?", ""), known)
                        .map(near -> "; the nearest one is --" + near)
                        .orElse("")
                + ".";
    }

    private void addOperands() throws WrongCallException {
        List<String> inputs = new ArrayList<>(operands);
        if (command == Command.IMPORT && !inputs.isEmpty()) {
            // It writes into the folder that it reads.
            typed.put(command.output().name(), inputs.get(0));
        }
        if (!typed.containsKey(command.output().name()) && !inputs.isEmpty()) {
            typed.put(command.output().name(), inputs.remove(inputs.size() - 1));
        }
        if (typed.containsKey(command.input().name())) {
            inputs.add(typed.get(command.input().name()));
        }
        if (inputs.isEmpty()
                || (inputs.size() > 1 && !command.input().isList())
                || inputs.stream().anyMatch(String::isBlank)
                || typed.getOrDefault(command.output().name(), "").isBlank()) {
            throw new WrongCallException(Names.of(command) + " takes " + command.operands + ", and has "
                    + (operands.isEmpty() ? "none" : "\"" + String.join("\" \"", operands) + "\"") + ".");
        }
        typed.put(command.input().name(), String.join("\n", inputs));
    }
}
