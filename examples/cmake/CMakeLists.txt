cmake_minimum_required(VERSION 3.25)
project(list_orders LANGUAGES CXX)

find_package(tickwise REQUIRED)
add_executable(list_orders list_orders.cpp)
target_link_libraries(list_orders PRIVATE tickwise::model)
