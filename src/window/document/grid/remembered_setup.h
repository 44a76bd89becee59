#pragma once

#include "io/files/file_path.h"
#include "io/formats/reading.h"

#include <QJsonObject>

namespace gridwright {

/// What is remembered for a file in addition to its Setup.
struct SetupDetails {
    std::optional<Ends> ends; ///< If this is empty, the ends are read from the file.
    bool formatWasChosen = false;
    bool showsThinWalls = false;
    bool layersWereChosen = false;
};

/// The setup that the settings keep for a file, since a text grid cannot hold its own.
class RememberedSetup {
public:
    RememberedSetup() = default;
    /// `bytes` is the content of the file to which the setup belongs.
    RememberedSetup(const QByteArray& bytes, const Setup& setup, const SetupDetails& details = {});

    /// If nothing is remembered for the file, the result holds the default rules.
    static RememberedSetup of(const FilePath& path);
    void store(const FilePath& path) const;
    static void forget(const FilePath& path);
    /// Converts the legends and the moves in settings of version 1 to setups.
    static void migrate();

    /// Returns the rules for a grid that has none of its own.
    static Rules defaultRules();
    static void setDefaultRules(const Rules& rules);

    bool isEmpty() const { return !m_record.contains(u"digest"); }
    /// Returns false once another program has changed the file, because it may then hold another maze.
    bool belongsTo(const QByteArray& bytes) const;
    Setup setup() const;
    /// The wall layers of a Tiled map, if the user chose them.
    QStringList chosenLayers() const;
    /// Completes a reading that was made under setup(). It restores the ends that have no mark, the thin walls, and
    /// whether the format was chosen.
    void restore(Reading& reading) const;

private:
    QJsonObject m_record;
};

} // namespace gridwright
