#pragma once

#include "core/base/pieces.h"
#include "core/io/marking.h"

namespace ringlab {

/// The teacher's file that goes with a page.
QString homeworkPathBeside(const QString& page);

/// Writes the students' page and the teacher's file. Without an id, the homework gets a new one.
/// Answers cannot be marked without that file, so one that is there already is kept if it is for the same
/// questions, and refused otherwise.
Pieces homeworkExport(Homework homework, const QString& page);

/// A student's name as a part of a file's name on any system.
QString fileNameFor(const std::string& student);

QString questionsPathBeside(const QString& marks);
QString feedbackFolderBeside(const QString& marks);
/// Writes the table of marks and, beside it, how each question went and each student's feedback.
Pieces marksExport(const std::shared_ptr<const Marks>& marks, const QString& path);

/// How many were marked, and which questions went worst.
QString markingSummary(const Marks& marks);
/// What marksExport() wrote where.
QString marksFilesText(const QString& path);

} // namespace ringlab
