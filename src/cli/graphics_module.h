#pragma once

#include "cli/options/grid_input.h"
#include "core/analysis/jobs/job.h"
#include "core/generator/making.h"
#include "io/classroom/class_grades.h"

namespace gridwright {

/// A board as a picture shows it.
struct Illustration {
    Puzzle puzzle;
    Highlights highlights;
    const Picture* original = nullptr; ///< The picture that the board was read from, if any.
    bool guessedEnds = true;
};

/// The parts of the command line that need Qt Gui. They are in a module because loading Qt Gui takes longer than most
/// jobs do. A text that these functions return is an error line for fail(), and is empty on success.
struct GraphicsModule {
    static constexpr char moduleName[] = "cli_graphics";

    /// Writes the kind of picture that the destination's name asks for. With --on-original, draws on the original.
    ExitStatus (*deliverPicture)(const Invocation&, const Destination&, const Report&, Illustration);
    Expected<QByteArray, QString> (*gifOfSearch)(const Invocation&, const Puzzle&);
    Expected<QByteArray, QString> (*gifOfMaking)(const Invocation&, const Making&);
    QString (*writeFramesOfSearch)(const Invocation&, const Puzzle&);
    QString (*writeFeedback)(const FilePath& target, const ClassGrades&);
    ExitStatus (*runBooklet)(const Invocation&);
    /// Returns the generator's options, including the shape from --mask, --shape or --text.
    Expected<GenerateOptions, QString> (*shapedOptionsOf)(const Invocation&, QStringList& notes);
    bool (*isColour)(const QString&);
};

/// graphicsModule() throws this if the module cannot be loaded. The command then ends with an error.
struct MissingGraphicsModule {};

const GraphicsModule& graphicsModule();

} // namespace gridwright
