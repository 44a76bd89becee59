#pragma once

#include "core/base/enum_set.h"
#include "io/classroom/courses/submission_name.h"
#include "io/files/file_path.h"

#include <QHash>
#include <QSet>

namespace gridwright {

/// What a file is, going by its name.
enum class FileKind {
    Answer,
    Document, ///< A PDF, a picture or the like. It may hold an answer, but only the teacher can read it.
    Code,     ///< Source code, a program, or something that comes with one.
};
FileKind kindOfFile(const FilePath& path);

/// Whom a file's path names.
struct Submitter {
    std::vector<int> students; ///< There are several for namesakes, and none for a stranger.
    /// If this is false, the path may name somebody else whose name contains the student's.
    bool isExact = true;
    /// The layout of the path. For a path without one, only `ownPath` is set, and the student's name is left out of it.
    SubmissionName name;
    QString owner; ///< It is the same for all files of one person, if the path shows that. Otherwise it is empty.
};

/// Works out from a file's path which student submitted it. Paths are relative to the folder or the zip of all
/// submissions.
class SubmissionMatcher {
public:
    /// It learns from `paths` which words are the assignment's title, and whether the roster has the IDs that the
    /// course system uses.
    SubmissionMatcher(const std::vector<Student>& students, const QStringList& paths);

    Submitter submitterOf(const QString& path) const;

private:
    struct Mention {
        int student = 0;
        bool isById = false;
        qsizetype first = 0;
        qsizetype count = 0;
    };

    void learnFrom(const QStringList& paths);
    std::vector<Mention> mentionsIn(const QStringList& words) const;
    bool isExact(const Mention& mention, const QStringList& words, const QString& part) const;
    std::vector<int> studentsWithId(const QStringList& ids) const;
    std::vector<int> studentsNamed(const QStringList& names) const;
    std::optional<Submitter> submitterByLayout(const QString& path) const;
    Submitter submitterByWords(const QString& path) const;

    QMultiHash<QString, int> m_ids; ///< Maps the words of each identifier to the student.
    /// Maps a name to the student. The keys are its words in sorted order, and its words written without spaces.
    QMultiHash<QString, int> m_names;
    qsizetype m_mostWords = 1;
    QSet<QString> m_titleWords;
    EnumSet<CourseSystem> m_systemsWithKnownIds;
};

/// The mazes that a path may mean, counted from 0, the likeliest first.
struct NamedMazes {
    std::vector<int> mazes;
    bool isExplicit = false; ///< The path says "maze" before the number.
};
/// `firstNumber` is the number that the student gives to the first maze.
NamedMazes mazesNamedBy(const QString& ownPath, int mazes, int firstNumber = 1);

} // namespace gridwright
