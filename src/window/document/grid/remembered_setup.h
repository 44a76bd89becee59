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
};

/// The setup that the settings keep for a file, since a text grid cannot hold its own.
class RememberedSetup {
public:
    RememberedSetup() = default;
    /// For the file that holds these bytes. Without `ends`, they are read from the file.
    RememberedSetup(const QByteArray& bytes, const Setup& setup, const SetupDetails& details = {});

    /// For a file of which nothing is remembered, it gives the default rules.
    static RememberedSetup of(const FilePath& path);
    void store(const FilePath& path) const;
    static void forget(const FilePath& path);
    /// Turns the legends and the moves that settings of version 1 hold into setups.
    static void migrate();

    /// The rules of a grid that has none of its own.
    static Rules defaultRules();
    static void setDefaultRules(const Rules& rules);

    bool isEmpty() const { return !m_record.contains(u"digest"); }
    /// False once anything else has changed the file, since it may then hold another maze.
    bool belongsTo(const QByteArray& bytes) const;
    Setup setup() const;
    /// Completes a reading under setup(): the ends that no symbol marks, thin walls, and whether the format was chosen.
    void restore(Reading& reading) const;

private:
    QJsonObject m_record;
};

} // namespace gridwright
