#pragma once

#include "generator/generate.h"

#include <QByteArray>
#include <QPageSize>

namespace gridwright {

struct BookletOptions {
    /// Larger mazes cannot be made out on paper.
    static constexpr int longestSide = 301;

    GenerateOptions first; ///< The other mazes take the seeds that follow its own.
    int count = 1;
    QPageSize paper{QPageSize::A4};
    QString title;
    /// The heading of a maze, or of its answer, by its number from 1.
    std::function<QString(int number, bool isAnswer)> heading;
};

enum class BookletError { Cancelled, UnfitSize, TooFewMazes };

/// A PDF of different mazes, one a page, then their answers, four a page.
Expected<QByteArray, BookletError> bookletPdf(const BookletOptions& options, const Control& control = {});

} // namespace gridwright
