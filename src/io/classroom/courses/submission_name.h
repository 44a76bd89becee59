#pragma once

#include "io/classroom/roster.h"

#include <QDateTime>

namespace gridwright {

/// What a course system has put into the path of a submitted file.
struct SubmissionName {
    CourseSystem system = CourseSystem::Other;
    /// The student's identifier. Blackboard does not mark where a username begins, so each possible one is listed, the
    /// longest first.
    QStringList ids;
    QStringList names;   ///< The pieces of text that may be the student's name.
    QString ownPath;     ///< The rest of the path, which the student has chosen.
    QString prefix;      ///< A file of feedback must begin with this to be taken back. It is empty for Blackboard.
    QDateTime submitted; ///< Blackboard and Brightspace give it.
    qint64 upload = 0;   ///< Canvas numbers all files in the order of their upload.
    bool isLate = false;
    bool isReceipt = false; ///< It is Blackboard's record of an attempt.
};

/// `path` is relative to the folder or the zip of all submissions. Returns nothing if it has no course system's layout.
std::optional<SubmissionName> submissionNameOf(const QString& path);

/// Returns what a student typed into Blackboard's own text field, given the receipt. It is usually empty.
QString textInReceipt(const QString& receipt);

/// Returns the name under which the course system takes a student's feedback back in a zip. `submitted` is the name of
/// one of the student's files, if there is any. The name is never a path.
QString feedbackNameOf(const Student& student, const SubmissionName& submitted, CourseSystem ofRoster);

} // namespace gridwright
