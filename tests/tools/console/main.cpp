#include <fstream>
#include <iostream>
#include <span>

#include "case_file.h"
#include "console.h"
#include "games/list.h"

namespace {

using namespace cartes::console;

// Keeps just enough of an endless line for the console to refuse it.
bool read_line(std::istream& input, std::string& line) {
  line.clear();
  char letter = 0;
  while (input.get(letter) && letter != '\n') {
    if (line.size() <= kMaxLineBytes) line += letter;
  }
  return input || !line.empty();
}

bool check_file(const char* path) {
  std::ifstream file(path);
  const CaseReport report = run_cases(file);
  for (const std::string& failure : report.failures) std::cout << path << ':' << failure << '\n';
  if (!file.is_open() || file.bad()) {
    std::cout << path << ": cannot be read\n";
    return false;
  }
  std::cout << path << ": " << report.expectations << " expectations, " << report.failures.size()
            << " failures\n";
  return report.expectations > 0 && report.failures.empty();
}

}  // namespace

int main(int count, char** arguments) {
  cartes::install_listed_games();
  std::ios::sync_with_stdio(false);
  if (count > 1 && arguments[1][0] == '-') {
    std::cerr << "console          reads one command a line, and replies in JSON (see docs/console.md)\n"
                 "console FILE...  runs case files\n";
    return std::string_view(arguments[1]) == "--help" ? 0 : 2;
  }
  if (count > 1) {
    bool passed = true;
    for (const char* path : std::span(arguments, count).subspan(1)) passed &= check_file(path);
    return passed ? 0 : 1;
  }
  Console console;
  for (std::string line; read_line(std::cin, line);) std::cout << console.run(line) << '\n' << std::flush;
  return 0;
}
